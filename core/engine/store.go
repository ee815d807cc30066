// Package engine runs cells for each of the three front ends: the page, which
// talks to a Store and hands Jobs to solvers; one-off calls from the command
// line and basisbook.js; and whole notebooks from the command line.
package engine

import (
	"errors"
	"fmt"

	"github.com/basisbook/basisbook/core/cell"
	"github.com/basisbook/basisbook/core/cells"
	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/present"
	"github.com/basisbook/basisbook/core/view"
)

// Store holds results by key, and answers requests for views of them. It never solves.
type Store struct {
	results map[string]*cell.Result
	fits    map[string]string // from a fit key to the key of its latest result
}

// NewStore returns an empty store.
func NewStore() *Store {
	return &Store{results: map[string]*cell.Result{}, fits: map[string]string{}}
}

// Put keeps a subject's result.
func (s *Store) Put(subject view.Subject, result *cell.Result) {
	s.results[subject.Key], s.fits[subject.FitKey] = result, subject.Key
}

// Answer handles any request but Put. It returns a job if one was asked for.
func (s *Store) Answer(request *view.Request) (reply view.Reply, job *Job) {
	defer func() {
		if cause := recover(); cause != nil {
			reply, job = view.Reply{Problem: &view.Problem{Text: fmt.Sprint("this view failed on a fault in Basisbook: ", cause)}}, nil
		}
	}()
	var err error
	switch subject := request.Subject; {
	case request.Kinds:
		reply.Kinds = Kinds()
	case request.Drop != nil:
		s.drop(request.Drop)
	case request.Offers != nil:
		reply.Offers = s.offers(request.Offers.Tables)
	case request.Job:
		job, err = s.job(subject)
	case request.Show:
		reply.Shown, err = s.show(subject)
	default:
		job, err = s.part(request, &reply)
	}
	reply.Problem = AsProblem(err)
	return reply, job
}

// AsProblem returns an error in the form that can travel.
func AsProblem(err error) *view.Problem {
	if err == nil {
		return nil
	}
	var problem view.Problem
	if wrapped, ok := errors.AsType[*view.Problem](err); ok {
		problem = *wrapped
	}
	problem.Text = err.Error()
	return &problem
}

func (s *Store) drop(keys []string) {
	for _, key := range keys {
		delete(s.results, key)
	}
	for fit, key := range s.fits {
		if s.results[key] == nil {
			delete(s.fits, fit)
		}
	}
}

var errForgotten = errors.New("this result is no longer held; run the cell again")

func (s *Store) table(held view.Held) (*data.Dataset, error) {
	result := s.results[held.Key]
	if result == nil {
		return nil, errForgotten
	}
	table := result.Table(held.Table)
	if table == nil {
		return nil, fmt.Errorf("the input has no table named `%s` now; choose another", held.Table)
	}
	return table, nil
}

func (s *Store) call(subject view.Subject) (call *cell.Call, err error) {
	call = &cell.Call{Settings: subject.Settings, Inputs: map[string]*data.Dataset{}}
	for name, held := range subject.Inputs {
		if call.Inputs[name], err = s.table(held); err != nil {
			return nil, err
		}
	}
	return call, nil
}

// job gathers what a solver needs to run a subject, apart from its files.
func (s *Store) job(subject view.Subject) (*Job, error) {
	call, err := s.call(subject)
	if err != nil {
		return nil, err
	}
	job := &Job{Kind: subject.Kind, Settings: call.Settings, Inputs: call.Inputs}
	if earlier := s.results[s.fits[subject.FitKey]]; earlier != nil {
		job.Fitted = earlier.Model
	}
	return job, nil
}

// outcome returns a subject's result with what it was made from.
func (s *Store) outcome(subject view.Subject) (*Outcome, error) {
	result := s.results[subject.Key]
	if result == nil {
		return nil, errForgotten
	}
	call, err := s.call(subject)
	return &Outcome{Kind: cells.Find(subject.Kind), Call: call, Result: result}, err
}

// show returns a subject's findings and views.
func (s *Store) show(subject view.Subject) (*view.Shown, error) {
	outcome, err := s.outcome(subject)
	if err != nil {
		return nil, err
	}
	shown := &view.Shown{Findings: outcome.Result.Findings}
	for _, table := range outcome.Result.Tables {
		shown.Tables = append(shown.Tables, view.TableInfo{Name: table.Name, Rows: table.Rows, Columns: table.Columns, ColumnNames: columnNames(table)})
	}
	shown.Outputs, err = outcome.Views()
	present.Measure(shown.Outputs, outcome.Table)
	return shown, err
}

// columnNames lists text columns first, since those are what one colours and labels by.
func columnNames(table *data.Dataset) []string {
	const most = 5000 // a longer list is no use as a menu
	var names []string
	for _, text := range table.Text {
		names = append(names, text.Name)
	}
	for j := range min(table.Columns, most) {
		names = append(names, table.ColumnName(j))
	}
	return names
}

// part answers a request for part of a table.
func (s *Store) part(request *view.Request, reply *view.Reply) (job *Job, err error) {
	outcome, err := s.outcome(request.Subject)
	if err != nil {
		return nil, err
	}
	switch {
	case request.Window != nil:
		reply.Window = outcome.Window(*request.Window)
	case request.Rows != nil:
		reply.Rows = present.Rows(outcome.Table(request.Rows.Table), *request.Rows)
	case request.Sound != nil:
		reply.Sound = present.Sound(outcome.Table(request.Sound.Table), request.Sound.Column)
	case request.Save != nil:
		table := outcome.Table(request.Save.Table)
		if column := request.Save.Column; column != view.AllColumns {
			table = table.PickColumns([]int{column})
		}
		job = &Job{Inputs: map[string]*data.Dataset{cell.MainInput: table}}
	}
	return job, nil
}
