package icacell

import (
	"strconv"

	"github.com/basisbook/basisbook/core/ica"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/view"
)

// model is a fit, and what has been decided about its components.
type model struct {
	Fit        ica.Result // without the sources
	Options    ica.Options
	Training   training
	Channels   []string
	Samples    int      // that were fitted
	Incomplete int      // rows left out for a missing value
	Empty      []string // channels with no value at all
	Codes      []string // channels of an EEG that hold trigger codes
	// Portraits are of the fitted copy. They are nil if that is the data itself, whose sources Show has.
	Portraits []portrait
	Blinks    []string // for each component, why it looks like blinking, or ""
	Spikes    []spike
	Hum       []int // the components that hold mains hum, if the method was chosen for its sake
	Wild      []int // electrodes that are far noisier than the rest
	Room      bool  // the data is sound with delays or echoes between its channels

	Stability []float64
	Removal   removal
}

// pattern returns a component's mixing column.
func (m *model) pattern(i int) []float64 {
	return kernel.Clone(m.Fit.Mixing.Slice(0, m.Fit.Mixing.Rows, i, i+1)).Data
}

const componentPrefix = "IC"

func componentName(i int) string { return componentPrefix + strconv.Itoa(i+1) }

// where lists the components that pass a test.
func (m *model) where(test func(i int) bool) (indices []int) {
	for i := range m.Fit.Components {
		if test(i) {
			indices = append(indices, i)
		}
	}
	return indices
}

func (m *model) blinks() []int { return m.where(func(i int) bool { return m.Blinks[i] != "" }) }

func componentNames(indices []int) []string {
	names := make([]string, len(indices))
	for k, i := range indices {
		names[k] = componentName(i)
	}
	return names
}

func (m *model) converged() bool { return m.Fit.Ending == job.Converged }

func (m *model) gaussians() []int {
	return m.where(func(i int) bool { return m.Fit.Components[i].Gaussian })
}

func listed(indices []int) string { return view.Names(componentNames(indices)) }
