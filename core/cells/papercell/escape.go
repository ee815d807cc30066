package papercell

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"slices"
	"strconv"

	"gonum.org/v1/gonum/floats"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells/sparsecell"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/job"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/sparse"
	"github.com/basisbook/basisbook/core/sparse/minima"
	"github.com/basisbook/basisbook/core/view"
)

// EscapeKind applies Theorem 2 to a solution, and restarts each method from the other's answer.
var EscapeKind = &cell.Kind{
	Kind: view.Kind{
		Name:  "escape",
		Title: "Escape a local minimum",
		Help:  "Tests whether the place where FOCUSS stops is a local minimum of SBL too, and follows SBL as it leaves.",
		Aside: true,
		Inputs: append(slices.Clone(problemInputs),
			view.Input{Name: "weights", Label: "Solution to test", Optional: true, Help: "Weights with as many nonzeros as there are samples, in place of FOCUSS's answer."}),
		Settings: []view.Setting{startSetting("minimum-norm"), revivalSetting, seedSetting},
	},
	Run:   runEscape,
	Show:  showEscape,
	Offer: offerEscape,
}

// mostFollowed bounds the numbers in a dictionary.
const mostFollowed = 200 * 1000

// offerEscape suits one real signal and a small, wide dictionary.
func offerEscape(table cell.Source, others []cell.Source) *view.Step {
	step := sparsecell.OfferPair("escape", table, others)
	if step == nil {
		return nil
	}
	sources := append([]cell.Source{table}, others...)
	signal, atoms := sparsecell.Input(step, "data", sources), sparsecell.Input(step, "dictionary", sources)
	if signal == nil || atoms == nil || signal.Imag != nil || atoms.Imag != nil ||
		min(signal.Rows, len(signal.Variables())) > 1 || atoms.Columns <= atoms.Rows || len(atoms.Values) > mostFollowed {
		return nil
	}
	return step
}

// story is one escape.
type story struct {
	*cell.Result
	call    *cell.Call
	problem sparse.Problem
	atoms   sparsecell.Atoms
	origin  string // of the solution under test
}

func runEscape(ctx context.Context, call *cell.Call) (*cell.Result, error) {
	problem, atoms, err := sparsecell.Problem(call.Inputs)
	n, m := problem.Dictionary.Rows, problem.Dictionary.Cols
	switch {
	case err != nil:
		return nil, withoutRemedies(err)
	case problem.Signals.Cols != 1 || problem.SignalsImag.Rows+problem.DictionaryImag.Rows > 0:
		return nil, errors.New("the paper's theorem is about one real signal and a real dictionary")
	case m <= n:
		return nil, fmt.Errorf("local minima need more atoms than samples, but there are %s and %s", view.Count(m, "atom"), view.Count(n, "sample"))
	case n*m > mostFollowed:
		return nil, fmt.Errorf("the dictionary is too large to follow step by step; use one of at most %d numbers", mostFollowed)
	case kernel.Norm(problem.Signals.Data) == 0:
		return nil, errors.New("the signal is zero")
	}
	s := &story{Result: &cell.Result{Summary: map[string]any{}}, call: call, problem: problem, atoms: atoms, origin: "FOCUSS's answer"}
	trapped, err := s.solution(job.Part(ctx, 0, 0.2))
	if err != nil {
		return nil, err
	}
	theorem, err := s.test(trapped.Data)
	if err != nil {
		return nil, err
	}
	if err := s.restart(job.Part(ctx, 0.2, 1), trapped); err != nil {
		return nil, err
	}
	if theorem != nil {
		s.Tables = append(s.Tables, theorem)
	}
	s.Findings = append(s.Findings, atoms.Findings...)
	return s.Result, nil
}

// solution returns the weights given, or else a place where FOCUSS stops on N terms, if one turns up.
func (s *story) solution(ctx context.Context) (kernel.Dense, error) {
	if given := s.call.Inputs["weights"]; given != nil {
		s.origin = "the given solution"
		return s.givenSolution(given.PickColumns(given.Variables()).Values)
	}
	const mostStarts = 20
	var first *sparse.Result
	for attempt := range uint64(mostStarts) {
		random := attempt > 0 || s.call.Settings["start"] == "random"
		r, err := sparse.Solve(ctx, s.problem, sparse.Options{Method: sparse.FOCUSS, Start: sparse.Start{Random: random}, Seed: s.call.Settings.Seed()*mostStarts + attempt})
		if err != nil {
			return kernel.Dense{}, err
		}
		if first = cmp.Or(first, r); len(r.Support) < s.problem.Dictionary.Rows {
			continue
		}
		if attempt > 0 {
			s.Notef(view.Info, "other-start", "From its first start FOCUSS found a solution of %s. Random start %d traps it, and is shown here.", view.Count(len(first.Support), "term"), attempt)
		}
		return r.Weights, nil
	}
	return first.Weights, nil
}

func (s *story) givenSolution(all []float64) (kernel.Dense, error) {
	weights := kernel.New[float64](len(s.atoms.Columns), 1)
	if len(all) != s.atoms.All.Columns {
		return weights, fmt.Errorf("the solution has %s, but the dictionary has %s", view.Count(len(all), "weight"), view.Count(s.atoms.All.Columns, "atom"))
	}
	for k, j := range s.atoms.Columns {
		weights.Data[k] = all[j]
	}
	fit := kernel.Product(s.problem.Dictionary, kernel.N, weights, kernel.N)
	if miss := floats.Distance(fit.Data, s.problem.Signals.Data, 2) / kernel.Norm(s.problem.Signals.Data); !(miss < 1e-2) {
		return weights, fmt.Errorf("the weights do not solve t = Φw: they leave a relative residual of %.2g", miss)
	}
	return weights, nil
}

// test applies Theorem 2. Its table is nil for a degenerate solution.
func (s *story) test(weights []float64) (*data.Dataset, error) {
	if terms, n := len(minima.Support(weights)), s.problem.Dictionary.Rows; terms < n {
		s.Notef(view.Info, "degenerate", "There is nothing to escape from: %s has only %s, and Theorem 2 is about solutions with %d.", s.origin, view.Count(terms, "term"), n)
		return nil, nil
	}
	test, err := minima.Theorem2(s.problem.Dictionary, weights)
	if err != nil {
		return nil, err
	}
	var sheet sparsecell.Sheet
	for _, d := range test.Others {
		sheet.Row(s.atoms.Names[d.Column])
		sheet.Number("column", float64(s.atoms.Columns[d.Column]+1))
		sheet.Number("equation 15", d.Sum())
		sheet.Number("ratio", d.Ratio())
	}
	escapes := test.Escapes()
	if s.Summary["local_minimum"] = len(escapes) == 0; len(escapes) == 0 {
		s.Notef(view.Info, "local-minimum", "No column offers an escape: %s meets Theorem 2's condition for a local minimum of SBL.", s.origin)
	} else {
		best := s.atoms.Names[escapes[0].Column]
		s.Summary["escape_column"] = best
		s.Notef(view.Good, "escape", "By Theorem 2, %s is not a local minimum of SBL. There is an escape by %d of the %s, and the best is by column `%s`.",
			s.origin, len(escapes), view.Count(len(test.Others), "unused column"), best)
	}
	return sheet.Table("theorem-2", "atom"), nil
}

// restart starts SBL from the solution, and FOCUSS from where SBL ends.
func (s *story) restart(ctx context.Context, trapped kernel.Dense) error {
	revival := s.call.Settings.Number("revival")
	sbl, err := minima.Restart(job.Part(ctx, 0, 0.3), s.problem, sparse.SBL, trapped, revival)
	if err != nil {
		return err
	}
	focuss, err := minima.Restart(job.Part(ctx, 0.3, 0.4), s.problem, sparse.FOCUSS, sbl.Weights, minima.Nudge(sbl.Weights.Data, revival))
	if err != nil {
		return err
	}
	path, err := minima.Follow(job.Part(ctx, 0.4, 1), s.problem, trapped, revival, max(sbl.Iterations, 2))
	if err != nil {
		return err
	}
	weights := data.New("weights", s.atoms.All.Columns, 3, nil).Named("start", "sbl", "focuss")
	weights.RowTitle = "atom"
	for k, j := range s.atoms.Columns {
		copy(weights.Row(j), []float64{trapped.Data[k], sbl.Weights.Data[k], focuss.Weights.Data[k]})
	}
	s.describeRestarts(minima.Support(trapped.Data), sbl.Support, focuss.Support, weights)
	limit, err := s.limitTable(trapped.Data, sbl.Weights.Data)
	s.Tables = append(s.pathTables(weights, path), limit)
	return err
}

func (s *story) describeRestarts(start, sbl, focuss []int, weights *data.Dataset) {
	s.Summary["start_terms"], s.Summary["sbl_terms"], s.Summary["focuss_stayed"] = len(start), len(sbl), slices.Equal(sbl, focuss)
	finding := view.Findingf(view.Info, "sbl", "Started there, SBL leaves, but only for another solution of %s.", view.Count(len(sbl), "term"))
	switch {
	case slices.Equal(start, sbl):
		finding.Text = "Started there, SBL stays put."
	case len(sbl) < len(start):
		finding = view.Findingf(view.Good, "sbl", "Started there, SBL escapes from %d terms to %d.", len(start), len(sbl))
		if truth := sparsecell.PlantedWeights(s.call, weights.PickColumns([]int{1})); truth != nil && slices.Equal(minima.Support(truth.Values), minima.Support(weights.ColumnValues(1))) {
			finding.Text += " They are the true ones."
		}
	}
	if s.Summary["local_minimum"] == true && !slices.Equal(start, sbl) {
		finding.Text += " The revival alone was enough to lift it out of so narrow a minimum."
	}
	if s.call.Inputs["weights"] == nil {
		finding.Actions = []view.Action{{Label: "Try another start", Set: map[string]string{"start": "random", "seed": cell.NextSeed(s.call.Settings.Seed())}}}
	}
	if s.Findings = append(s.Findings, finding); slices.Equal(sbl, focuss) {
		s.Notef(view.Info, "focuss", "Started from SBL's answer, with its zeros nudged, FOCUSS stays put.")
	} else {
		s.Notef(view.Info, "focuss", "Started from SBL's answer, FOCUSS moves to another solution of %s: the revival is too large to count as a nudge.", view.Count(len(focuss), "term"))
	}
}

func (s *story) pathTables(weights *data.Dataset, path []minima.Moment) []*data.Dataset {
	moves := data.New("path", len(path), s.atoms.All.Columns, nil)
	eigenvalues := data.New("eigenvalues", len(path), s.problem.Dictionary.Rows, nil).Numbered("λ")
	for i, moment := range path {
		moves.RowNames = append(moves.RowNames, strconv.Itoa(moment.Iteration))
		for k, j := range s.atoms.Columns {
			moves.Row(i)[j] = moment.Weights[k]
		}
		copy(eigenvalues.Row(i), moment.Eigenvalues)
	}
	moves.RowTitle, eigenvalues.RowTitle, eigenvalues.RowNames = "iteration", "iteration", moves.RowNames
	return []*data.Dataset{weights, moves, eigenvalues}
}

// limitTable holds the cost of two solutions as the noise variance falls by twelve decades.
func (s *story) limitTable(start, sbl []float64) (*data.Dataset, error) {
	variances := floats.LogSpan(make([]float64, 25), 1, 1e-12)
	kernel.Scale(kernel.Dot(s.problem.Signals.Data, s.problem.Signals.Data), variances)
	columns := slices.Clone(variances)
	for _, weights := range [][]float64{start, sbl} {
		costs, err := minima.Limit(s.problem, weights, variances)
		if err != nil {
			return nil, err
		}
		columns = append(columns, costs...)
	}
	return table("limit", kernel.Transposed(kernel.Wrap(3, len(variances), columns))).Named("noise variance", "start", "sbl"), nil
}
