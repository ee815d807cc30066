package papercell

import (
	"errors"
	"fmt"
	"slices"
	"strconv"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/view"
)

var seedSetting = cell.SeedSetting("Another seed gives other random numbers.")

func amplitudesSetting(usual string) view.Setting {
	return view.Setting{
		Name: "amplitudes", Label: "Amplitudes", Type: view.Choice, Default: usual,
		Choices: view.Options("uniform", "Uniform", "signs", "±1", "gaussian", "Gaussian"),
		Help:    "How the nonzero weights are drawn; uniform is from −1 to 1. Equal sizes are the hardest for greedy methods.",
	}
}

func snrSetting(usual string) view.Setting {
	return view.Setting{
		Name: "snr", Label: "Signal to noise (dB)", Type: view.Number, Default: usual, Min: -60, Max: 300, Primary: true, Choices: view.Options("none", "No noise"),
		Help: "The power of the clean signal over that of the white noise added to it.",
	}
}

func signalsSetting(usual string) view.Setting {
	return view.Setting{Name: "signals", Label: "Signals", Type: view.Integer, Default: usual, Min: 1, Max: 256, Help: "How many signals, or snapshots, share the same atoms."}
}

var revivalSetting = view.Setting{
	Name: "revival", Label: "Revival", Type: view.Number, Default: strconv.FormatFloat(sparse.UsualRevival, 'f', -1, 64), Max: 1, Primary: true,
	Help: "Lifts the zeros among the atoms' variances γ to this share of their mean before a restart, since a zero stays zero. The paper gives no value.",
}

func startSetting(usual string) view.Setting {
	return view.Setting{
		Name: "start", Label: "FOCUSS starts from", Type: view.Choice, Default: usual, Primary: true,
		Choices: view.Options("random", "A random γ", "minimum-norm", "Minimum norm"), Help: "Random variances γ for the atoms, or equal ones, which give the shortest weights. The paper does not say which it used.",
	}
}

var problemInputs = []view.Input{
	{Name: "data", Label: "Signal", Help: "The signal, as a column."},
	{Name: "dictionary", Label: "Dictionary", Help: "One atom per column."},
}

var methodsSetting = view.Setting{
	Name: "methods", Label: "Methods", Type: view.List, Default: "sbl, focuss, bp, omp, auto", Primary: true,
	Help: "Any of auto, sbl, focuss, omp and bp.",
}

func chosenMethods(call *cell.Call) (methods []string, err error) {
	for _, name := range call.Settings.List("methods") {
		method, err := sparsecell.Kind.Setting("method").Check(name)
		if err != nil {
			return nil, fmt.Errorf("`methods` holds %q, which is none of auto, sbl, focuss, omp and bp", name)
		}
		if !slices.Contains(methods, method) {
			methods = append(methods, method)
		}
	}
	if methods == nil {
		return nil, errors.New("`methods` is empty; name some of auto, sbl, focuss, omp and bp")
	}
	return methods, nil
}

// borrowed returns a setting of the sparse cell, to be shown whatever the others are.
func borrowed(name string) view.Setting {
	setting := *sparsecell.Kind.Setting(name)
	setting.When = nil
	return setting
}

// withoutRemedies drops the buttons from an error of the sparse cell, as they change settings that these cells lack.
func withoutRemedies(err error) error {
	if problem, ok := errors.AsType[*view.Problem](err); ok && problem.Actions != nil {
		return errors.New(problem.Text + " in a Sparse recovery cell")
	}
	return err
}
