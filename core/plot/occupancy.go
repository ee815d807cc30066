package plot

import (
	"math"
)

// occupancy counts the points in any rectangle of the plot, to within a tenth of the font size.
type occupancy struct {
	corner        Point
	perPixel      float64
	columns, rows int
	counts        []int32 // after sum, of the cells above and to the left, inclusive
}

func (d *drawing) newOccupancy() occupancy {
	const mostCells = 250000
	perPixel := min(10/d.em, math.Sqrt(mostCells/(d.Area.Width()*d.Area.Height())))
	return occupancy{
		corner: Point{d.Area.Left, d.Area.Top}, perPixel: perPixel,
		columns: int(d.Area.Width()*perPixel) + 3, rows: int(d.Area.Height()*perPixel) + 3,
	}
}

// cell leaves the first row and column empty.
func (o *occupancy) cell(at Point) (x, y int) {
	return clamp(int((at.X-o.corner.X)*o.perPixel)+1, 1, o.columns-1), clamp(int((at.Y-o.corner.Y)*o.perPixel)+1, 1, o.rows-1)
}

func (o *occupancy) add(at Point) {
	if o.counts == nil {
		o.counts = make([]int32, o.columns*o.rows)
	}
	x, y := o.cell(at)
	o.counts[y*o.columns+x]++
}

func (o *occupancy) sum() {
	for start := o.columns; start < len(o.counts); start += o.columns {
		var sum int32
		above, row := o.counts[start-o.columns:start], o.counts[start:start+o.columns]
		for x, count := range row {
			sum += count
			row[x] = sum + above[x]
		}
	}
}

func (o *occupancy) within(r Rect) int32 {
	if o.counts == nil {
		return 0
	}
	left, top := o.cell(Point{r.Left, r.Top})
	right, bottom := o.cell(Point{r.Right, r.Bottom})
	above, last := o.counts[(top-1)*o.columns:], o.counts[bottom*o.columns:]
	return last[right] - last[left-1] - above[right] + above[left-1]
}

// besides is like within, but does not count a point at own.
func (o *occupancy) besides(own Point, r Rect) int32 {
	count := o.within(r)
	if count > 0 {
		left, top := o.cell(Point{r.Left, r.Top})
		right, bottom := o.cell(Point{r.Right, r.Bottom})
		if x, y := o.cell(Point{float64(float32(own.X)), float64(float32(own.Y))}); x >= left && x <= right && y >= top && y <= bottom {
			count--
		}
	}
	return count
}
