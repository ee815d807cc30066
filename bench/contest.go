package main

import (
	"fmt"
	"hash/crc32"
	"os"
	"path/filepath"
	"reflect"
	"runtime"
	"runtime/debug"

	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
	"github.com/basisbook/basisbook/core/wire"
)

const (
	memoryTarget = 4   // times the size of the data
	gainTarget   = 1.6 // from a second worker
)

// job tells one side what to solve. page/harness.js and peers.py read it.
type job struct {
	effort
	Solver   string            `json:"solver"`
	Inputs   map[string]input  `json:"inputs"`
	Settings map[string]string `json:"settings,omitempty"`
	Tables   []string          `json:"tables,omitempty"`
	Workers  int               `json:"workers,omitempty"`
	Args     map[string]int    `json:"args,omitempty"`
}

// input is a file of row-major float64s in the scratch folder.
type input struct {
	File       string  `json:"file"`
	Rows       int     `json:"rows"`
	Columns    int     `json:"columns"`
	SampleRate float64 `json:"sampleRate,omitempty"`
}

// outcome is a side's answer to a job.
type outcome struct {
	Seconds timing    `json:"seconds"`
	Memory  []float64 `json:"memory"` // bytes after each run; ours only
	Tables  []struct {
		Columns int       `json:"columns"`
		Values  []float64 `json:"values"`
	} `json:"tables"`
}

func (o *outcome) matrices() (all []kernel.Dense) {
	for _, table := range o.Tables {
		all = append(all, kernel.Wrap(len(table.Values)/table.Columns, table.Columns, table.Values))
	}
	return all
}

// contest gathers, race by race, the tables that follow the main one.
type contest struct {
	*bench
	means           []*mean
	firsts, bests   map[*mean][]float64
	scaling, memory [][]string
}

func (b *bench) raceSection() section {
	chosen, names := choose(b, races(b.seed), func(r race) string { return r.name })
	return section{names, func() {
		c := contest{bench: b, firsts: map[*mean][]float64{}, bests: map[*mean][]float64{}}
		heading("Solvers", "We run in Chromium through basisbook.js, from arrays in to arrays out. Python runs natively with default "+
			"settings on all cores; webR runs in Chromium, timed inside R. Ratios are how many times as fast we are; targets are on the best. "+accuracyKey,
			"Work", "We take", "Accuracy", "Peer", "It takes", "Accuracy", "Ratio", "Target")
		for _, r := range chosen {
			if b.ctx.Err() == nil {
				b.failed(r.name, c.run(r))
			}
		}
		c.summarise()
	}}
}

func (c *contest) run(r race) error {
	p, err := r.pose(c.ctx, linalg.NewRand(c.seed, uint64(crc32.ChecksumIEEE([]byte(r.name)))))
	if err != nil {
		return err
	}
	work := job{effort: c.effort, Solver: r.kind, Inputs: map[string]input{}, Settings: r.settings, Tables: r.tables}
	for name, d := range p.inputs {
		work.Inputs[name] = input{name + ".f64", d.Rows, d.Columns, d.SampleRate}
		if err := os.WriteFile(filepath.Join(c.scratch, name+".f64"), wire.Bytes(d.Values), 0o666); err != nil {
			return err
		}
	}
	debug.FreeOSMemory() // so that this process is idle while others are timed
	ours, err := inHarness[outcome](c.browser, "basisbook", work)
	if err != nil {
		return err
	}
	left := []string{r.name, ours.Seconds.String(), p.score(ours.matrices())}
	if !c.peers {
		row(append(left, "", "", "", "", "")...)
		r.peers = nil
	}
	for _, rival := range r.peers {
		theirs, err := c.runPeer(job{effort: c.effort, Solver: rival.solver, Inputs: work.Inputs, Args: rival.args})
		if c.failed(r.name+", "+rival.name, err) {
			row(append(left, rival.name, "failed", "", "", "")...)
			continue
		}
		first, best := theirs.Seconds.first()/ours.Seconds.first(), theirs.Seconds.best()/ours.Seconds.best()
		row(append(left, rival.name, theirs.Seconds.String(), p.score(theirs.matrices()), figure(first)+" / "+figure(best), atLeast(best, rival.target))...)
		c.count(rival.mean, first, best)
	}
	if r.tall {
		c.weigh(r.name, float64(8*len(p.inputs["data"].Values)), ours.Memory)
	}
	if r.large {
		return c.scale(r.name, work, ours)
	}
	return nil
}

func (c *contest) count(towards *mean, first, best float64) {
	if towards == nil {
		return
	}
	if c.bests[towards] == nil {
		c.means = append(c.means, towards)
	}
	c.firsts[towards], c.bests[towards] = append(c.firsts[towards], first), append(c.bests[towards], best)
}

// weigh compares the heaps after each run with the size of the data, all in bytes.
func (c *contest) weigh(name string, size float64, heaps []float64) {
	first, last := heaps[0], heaps[len(heaps)-1]
	c.memory = append(c.memory, []string{
		name, megabytes(size), megabytes(first) + " / " + megabytes(last), figure(first/size) + " / " + figure(last/size), verdict(fmt.Sprint(memoryTarget), last <= memoryTarget*size),
	})
}

// scale times the job on one worker and on two. usual is its outcome on one worker per core.
func (c *contest) scale(name string, work job, usual outcome) error {
	work.Workers = 1
	one, err := inHarness[outcome](c.browser, "basisbook", work)
	two := usual
	if work.Workers = 2; err == nil && runtime.NumCPU() != 2 {
		two, err = inHarness[outcome](c.browser, "basisbook", work)
	}
	if err != nil {
		return err
	}
	gain := one.Seconds.best() / two.Seconds.best()
	same := reflect.DeepEqual(one.Tables, two.Tables) && reflect.DeepEqual(one.Tables, usual.Tables)
	c.scaling = append(c.scaling, []string{name, one.Seconds.String(), two.Seconds.String(), figure(gain), atLeast(gain, gainTarget), verdict("identical", same)})
	return nil
}

func (c *contest) summarise() {
	for _, m := range c.means {
		best := geometricMean(c.bests[m])
		name := fmt.Sprintf("%s, geometric mean of %d", m.name, len(c.bests[m]))
		row(name, "", "", "", "", "", figure(geometricMean(c.firsts[m]))+" / "+figure(best), atLeast(best, m.target))
	}
	if c.scaling != nil {
		heading("Workers", "The gain is on the best runs.", "Work", "One worker", "Two", "Gain", "Target", "Results")
	}
	for _, cells := range c.scaling {
		row(cells...)
	}
	if c.memory != nil {
		heading("Peak memory", "All WebAssembly heaps together, after the first run and after the last.", "Work", "Data", "Heaps", "Ratio", "Target")
	}
	for _, cells := range c.memory {
		row(cells...)
	}
}
