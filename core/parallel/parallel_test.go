package parallel

import (
	"context"
	"errors"
	"math"
	"slices"
	"testing"

	"pgregory.net/rapid"
)

type testBlock struct {
	Values []float64
	visits int
}

type testResult struct {
	Scaled []float64
	Visits int
}

var scalePass = NewPass("test.scale", func(b *testBlock, factor *float64, r *testResult) {
	if *factor == 0 && b.Values[0] > 0 {
		panic("a zero factor")
	}
	b.visits++
	for i := range Sized(&r.Scaled, len(b.Values)) {
		r.Scaled[i] = *factor * b.Values[i]
	}
	r.Visits = b.visits
})

var squareTrials = NewTrials("test.square", func(_ context.Context, offset *int, number int) int { return number*number + *offset })

func counting(ctx context.Context, n int) (*Blocks[testBlock], []Span) {
	spans := Cut(n, 1)
	blocks := make([]testBlock, len(spans))
	for i, span := range spans {
		for k := span.From; k < span.To; k++ {
			blocks[i].Values = append(blocks[i].Values, float64(k))
		}
	}
	return Spread(ctx, blocks), spans
}

func TestPassesFillResultsInBlockOrderForAnyPool(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n, pool := rapid.IntRange(1, 100).Draw(t, "n"), Loopback(rapid.IntRange(0, 20).Draw(t, "workers"))
		blocks, spans := counting(WithPool(context.Background(), pool), n)
		all, results := make([]float64, n), make([]testResult, len(spans))
		for i, span := range spans {
			results[i].Scaled = all[span.From:span.To]
		}
		for visit := 1; visit <= 3; visit++ {
			if _, err := scalePass.Run(blocks, new(float64(visit)), results); err != nil {
				t.Fatal(err)
			}
			for k, x := range all {
				if x != float64(visit*k) || results[len(results)-1].Visits != visit {
					t.Fatalf("visit %d gave %v and %+v", visit, all, results)
				}
			}
		}
		blocks.Release()
		for _, worker := range pool {
			if len(worker.(*loopback).server.held) > 0 {
				t.Fatal("a worker still holds its share")
			}
		}
	})
}

func TestTheLowestNumberedSuccessWins(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		ctx := WithPool(context.Background(), Loopback(rapid.IntRange(0, 5).Draw(t, "workers")))
		count, batch := rapid.IntRange(0, 12).Draw(t, "count"), rapid.IntRange(0, 4).Draw(t, "batch")
		var seen []int
		err := squareTrials.Each(ctx, new(1), count, batch, func(_, result int) bool {
			seen = append(seen, result)
			return result < 20
		})
		if want := []int{1, 2, 5, 10, 17, 26}[:min(count, 6)]; err != nil || !slices.Equal(seen, want) {
			t.Fatalf("saw %v, %v; want %v", seen, err, want)
		}
	})
}

func TestAStoppedJobFails(t *testing.T) {
	ctx, stop := context.WithCancel(t.Context())
	blocks, _ := counting(ctx, 8)
	stop()
	if _, err := scalePass.Run(blocks, new(1.0), nil); !errors.Is(err, context.Canceled) {
		t.Fatal(err)
	}
}

func TestAPanicReachesTheCaller(t *testing.T) {
	for workers := range 2 {
		func() {
			defer func() {
				if cause := recover(); cause != "a zero factor" {
					t.Errorf("with %d workers, recovered %v", workers, cause)
				}
			}()
			blocks, _ := counting(WithPool(t.Context(), Loopback(workers)), 2)
			_, _ = scalePass.Run(blocks, new(0.0), nil)
		}()
	}
}

func TestAPoolIsSoundAfterAPanic(t *testing.T) {
	ctx := WithPool(t.Context(), Loopback(2))
	for _, n := range []int{2, 8} { // the panic is in the pool alone, and then in the caller's share too
		blocks, _ := counting(ctx, n)
		func() {
			defer func() { _ = recover() }()
			_, _ = scalePass.Run(blocks, new(0.0), nil)
		}()
		results, err := scalePass.Run(blocks, new(2.0), nil)
		if err != nil || !slices.Equal(results[n-1].Scaled, []float64{float64(2 * (n - 1))}) {
			t.Errorf("of %d blocks, the next pass gave %v, %v", n, results, err)
		}
	}
}

var rootTasks = NewTasks("test.root", "root", func(offset *int, _ context.Context, number int) (float64, error) {
	if number > *offset {
		return 0, errors.New("it is negative")
	}
	return math.Sqrt(float64(*offset - number)), nil
})

func TestTasksStopAtTheFirstFailureForAnyPool(t *testing.T) {
	for workers := range 4 {
		var roots []float64
		err := rootTasks.All(WithPool(context.Background(), Loopback(workers)), "", new(1), 200, func(_ int, root float64) { roots = append(roots, root) })
		if !slices.Equal(roots, []float64{1, 0}) || err == nil || err.Error() != "root 3: it is negative" {
			t.Errorf("with %d workers: %v, %v", workers, roots, err)
		}
	}
}
