package format

import (
	"strings"

	"golang.org/x/text/unicode/norm"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/format/internal/load"
	"github.com/basisbook/basisbook/core/view"
)

var (
	signs = map[data.Sign]string{
		data.Counter:        "counts the rows",
		data.Identifier:     "holds identifiers",
		data.Calendar:       "holds years or dates",
		data.ClassCode:      "holds class codes",
		data.Clock:          "holds times",
		data.RegularSteps:   "comes first and moves in regular steps",
		data.BesideSpectrum: "stands beside a spectrum",
		data.Nameless:       "has no name and leads the others, as an index does",
		data.SpectralAxis:   "runs along a spectrum",
		data.GenePosition:   "describes the gene and not a sample",
	}
	uses = map[data.Role]string{
		data.Label:   "labels the rows and is not analysed",
		data.Group:   "groups the rows and is not analysed as a number",
		data.Time:    "is the time axis and is not analysed",
		data.Ignored: "is not analysed",
	}
)

// guessFindings says why each column was set aside, with the button that undoes it.
func guessFindings(guesses []data.Guess) []view.Finding {
	const most = 8
	var findings []view.Finding
	var rest []string
	for i, guess := range guesses {
		if i >= most && len(guesses) > most+1 {
			rest = append(rest, guess.Column)
			continue
		}
		finding := view.Findingf(view.Info, "set-aside", "Column `%s` %s, so it %s.", guess.Column, signs[guess.Sign], uses[guess.Role])
		findings = append(findings, load.OfferRole(finding, "Analyse it", data.Variable, guess.Column))
	}
	if rest != nil {
		finding := view.Findingf(view.Info, "set-aside", "Columns %s are set aside too, and not analysed.", view.Names(rest))
		findings = append(findings, load.OfferRole(finding, "Analyse them", data.Variable, rest...))
	}
	return findings
}

func unevenTimes(d *data.Dataset) view.Finding {
	gaps, first := 0, 0.0
	for i := d.Rows - 1; i > 0 && d.SampleRate > 0; i-- {
		if (d.Times[i]-d.Times[i-1])*d.SampleRate > 1.5 {
			gaps, first = gaps+1, d.Times[i-1]
		}
	}
	if gaps == 0 {
		return view.Findingf(view.Info, "uneven-times", "The samples are unevenly spaced in time. Each keeps its own time.")
	}
	return view.Findingf(view.Info, "time-gaps", "The samples come at %.6g Hz with %s, the first after %.6g s. Each keeps its own time.", d.SampleRate, view.Count(gaps, "gap"), first)
}

// nearDuplicates points to groups that are probably one group, typed in two ways.
func nearDuplicates(d *data.Dataset) (findings []view.Finding) {
	for _, column := range d.Text {
		if column.Role != data.Group {
			continue
		}
		seen, spelling := map[string]bool{}, map[string]string{}
		for _, value := range column.Values {
			if seen[value] || len(value) < 3 { // genotypes such as Aa and aa do differ
				continue
			}
			key := strings.TrimRight(strings.ToLower(norm.NFKC.String(value)), ".")
			if other, taken := spelling[key]; taken {
				findings = append(findings, view.Findingf(view.Warning, "similar-groups",
					"Column `%s` has both `%s` and `%s`, which count as two groups. If they are one, correct the file.", column.Name, other, value))
				break
			}
			seen[value], spelling[key] = true, value
		}
	}
	return findings
}
