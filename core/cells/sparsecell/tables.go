package sparsecell

import (
	"cmp"
	"math"
	"math/cmplx"
	"slices"

	"github.com/basisbook/basisbook/core/data"
	"github.com/basisbook/basisbook/core/dictionary"
	"github.com/basisbook/basisbook/core/kernel"
	"github.com/basisbook/basisbook/core/linalg"
)

func matrix(d *data.Dataset) dictionary.Matrix {
	m := dictionary.Matrix{Re: kernel.Wrap(d.Rows, d.Columns, d.Values)}
	if d.Imag != nil {
		m.Im = kernel.Wrap(d.Rows, d.Columns, d.Imag)
	}
	return m
}

func at(d *data.Dataset, i, j int) complex128 {
	if d.Imag == nil {
		return complex(d.At(i, j), 0)
	}
	return complex(d.At(i, j), d.Imag[i*d.Columns+j])
}

func put(d *data.Dataset, i, j int, v complex128) {
	if d.Values[i*d.Columns+j] = real(v); d.Imag != nil {
		d.Imag[i*d.Columns+j] = imag(v)
	}
}

func isMissing(v complex128) bool { return math.IsNaN(real(v)) || math.IsNaN(imag(v)) }

func notFinite(x float64) bool { return math.IsNaN(x) || math.IsInf(x, 0) }

func zeros(name string, rows, columns int, isComplex bool) *data.Dataset {
	d := data.New(name, rows, columns, nil)
	if isComplex {
		d.Imag = make([]float64, rows*columns)
	}
	return d
}

// blankLike returns a table of the same shape in which everything is missing.
func blankLike(name string, like *data.Dataset) *data.Dataset {
	d := zeros(name, like.Rows, like.Columns, like.Imag != nil)
	for k := range d.Values {
		d.Values[k] = math.NaN()
	}
	return d
}

// labelled returns the numbers of d under the names and the times of the signals.
func labelled(name string, d, signals *data.Dataset) *data.Dataset {
	table := data.New(name, d.Rows, d.Columns, d.Values).Timed(signals)
	table.Imag, table.RowNames, table.RowTitle = d.Imag, signals.RowNames, signals.RowTitle
	if signals.Origin == data.Audio && d.Imag == nil {
		table.Origin = data.Audio
	}
	for l := range table.Column {
		table.Column[l] = data.Column{Name: signals.ColumnName(l), Unit: signals.Column[l].Unit}
	}
	return table
}

// residual returns the signals less their fit, and the signals with their gaps filled from it, or nil if they have none.
func residual(signals, fit *data.Dataset) (rest, filled *data.Dataset) {
	rest = zeros("", fit.Rows, fit.Columns, fit.Imag != nil)
	for i := range fit.Rows {
		for l := range fit.Columns {
			v := at(signals, i, l)
			if put(rest, i, l, v-at(fit, i, l)); !isMissing(v) || isMissing(at(fit, i, l)) {
				continue
			}
			if filled == nil {
				filled = zeros("", fit.Rows, fit.Columns, fit.Imag != nil)
				copy(filled.Values, signals.Values)
				copy(filled.Imag, signals.Imag)
			}
			put(filled, i, l, at(fit, i, l))
		}
	}
	return rest, filled
}

// lengths returns those of the residual and of the signals, over the samples that are in both.
func lengths(signals, fit *data.Dataset, centred bool) (misfit, total float64) {
	rest, own := make([]float64, 0, 2*signals.Rows), make([]float64, 0, 2*signals.Rows)
	for l := range signals.Columns {
		rest, own = rest[:0], own[:0]
		var mean complex128
		for i := range signals.Rows {
			v := at(signals, i, l)
			if miss := v - at(fit, i, l); !isMissing(miss) {
				rest, own, mean = append(rest, real(miss), imag(miss)), append(own, real(v), imag(v)), mean+v
			}
		}
		for k := 0; centred && k < len(own); k += 2 {
			own[k], own[k+1] = own[k]-2*real(mean)/float64(len(own)), own[k+1]-2*imag(mean)/float64(len(own))
		}
		misfit, total = math.Hypot(misfit, kernel.Norm(rest)), math.Hypot(total, kernel.Norm(own))
	}
	return misfit, total
}

// relativeResidual is 0 for a signal with nothing to explain.
func relativeResidual(signals, fit *data.Dataset, centred bool) float64 {
	if misfit, total := lengths(signals, fit, centred); total > 0 {
		return misfit / total
	}
	return 0
}

func rSquared(signals, fit *data.Dataset) float64 {
	return 1 - math.Pow(relativeResidual(signals, fit, true), 2)
}

// size returns the root mean square magnitude of a row.
func size(d *data.Dataset, i int) float64 {
	length := kernel.Norm(d.Row(i))
	if d.Imag != nil {
		length = math.Hypot(length, kernel.Norm(d.Imag[i*d.Columns:(i+1)*d.Columns]))
	}
	return length / math.Sqrt(float64(d.Columns))
}

// usedRows returns the rows that are not all zero.
func usedRows(d *data.Dataset) (rows []int) {
	nonzero := func(x float64) bool { return x != 0 }
	for i := range d.Rows {
		if slices.ContainsFunc(d.Row(i), nonzero) || d.Imag != nil && slices.ContainsFunc(d.Imag[i*d.Columns:(i+1)*d.Columns], nonzero) {
			rows = append(rows, i)
		}
	}
	return rows
}

// strongestFirst returns the rows in use, by their size times a spread for each.
func strongestFirst(weights *data.Dataset, spread []float64) []int {
	rows := usedRows(weights)
	slices.SortStableFunc(rows, func(a, b int) int { return cmp.Compare(size(weights, b)*spread[b], size(weights, a)*spread[a]) })
	return rows
}

func degrees(v complex128) float64 { return cmplx.Phase(v) * 180 / math.Pi }

// beside joins the numeric columns of tables with the same rows. Only the first may be complex.
func beside(tables []*data.Dataset) *data.Dataset {
	if len(tables) == 1 {
		return tables[0]
	}
	all := *tables[0]
	all.Column, all.Values, all.Imag = nil, nil, nil
	for _, table := range tables {
		all.Column = append(all.Column, table.Column...)
	}
	all.Columns = len(all.Column)
	all.Values = make([]float64, 0, all.Rows*all.Columns)
	if tables[0].Imag != nil {
		all.Imag = make([]float64, all.Rows*all.Columns)
	}
	for i := range all.Rows {
		for _, table := range tables {
			all.Values = append(all.Values, table.Row(i)...)
		}
		if own := tables[0].Columns; all.Imag != nil {
			copy(all.Imag[i*all.Columns:], tables[0].Imag[i*own:(i+1)*own])
		}
	}
	return &all
}

// turned transposes all of a table's numeric columns, whatever their roles.
func turned(d *data.Dataset) *data.Dataset {
	all := *d
	all.Column = slices.Clone(d.Column)
	for j := range all.Column {
		all.Column[j].Role = data.Variable
	}
	return all.Transposed()
}

// window returns the rows from..to-1, without copying.
func window(d *data.Dataset, from, to int) *data.Dataset {
	part := *d
	part.Rows, part.Values, part.Start = to-from, d.Values[from*d.Columns:to*d.Columns], d.TimeAt(from)
	part.Text, part.Events, part.Truth = nil, nil, nil
	if d.Imag != nil {
		part.Imag = d.Imag[from*d.Columns : to*d.Columns]
	}
	if d.Times != nil {
		part.Times = d.Times[from:to]
	}
	if d.RowNames != nil {
		part.RowNames = d.RowNames[from:to]
	}
	return &part
}

// times returns each row's time, less an origin.
func times(d *data.Dataset, origin float64) []float64 {
	all := make([]float64, d.Rows)
	for i := range all {
		all[i] = d.TimeAt(i) - origin
	}
	return all
}

// others returns the numbers below n that an ascending list lacks.
func others(kept []int, n int) (lost []int) {
	for i := range n {
		if len(kept) > 0 && kept[0] == i {
			kept = kept[1:]
		} else {
			lost = append(lost, i)
		}
	}
	return lost
}

func rowNames(d *data.Dataset, rows []int) []string {
	names := make([]string, len(rows))
	for k, i := range rows {
		names[k] = d.RowName(i)
	}
	return names
}

// scatter puts a matrix into some rows (nil is all) and columns of a table.
func scatter(to *data.Dataset, rows, columns []int, re, im kernel.Dense) {
	from := dictionary.Matrix{Re: re, Im: im}
	for k := range re.Rows {
		i := k
		if rows != nil {
			i = rows[k]
		}
		for c, j := range columns {
			put(to, i, j, from.At(k, c))
		}
	}
}

// filledRows returns the rows that are not all missing.
func filledRows(d *data.Dataset) []int {
	return slices.DeleteFunc(linalg.UpTo(d.Rows), func(i int) bool {
		return !slices.ContainsFunc(d.Row(i), func(x float64) bool { return !math.IsNaN(x) })
	})
}

// completeRows returns those of some rows in which none of some columns is missing.
func completeRows(d *data.Dataset, rows, columns []int) []int {
	return slices.DeleteFunc(slices.Clone(rows), func(i int) bool {
		return slices.ContainsFunc(columns, func(j int) bool { return isMissing(at(d, i, j)) })
	})
}
