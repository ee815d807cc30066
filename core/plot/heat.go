package plot

import (
	"image"
	"image/color"
	"math"

	"github.com/basisbook/basisbook/core/view"
)

func validGrid(g *view.Grid) bool {
	return g != nil && g.Rows > 0 && g.Columns > 0 && len(g.Values)/g.Columns >= g.Rows &&
		extent(false, []float64{g.X0, g.X1}).resolvable() && extent(false, []float64{g.Y0, g.Y1}).resolvable()
}

// shading maps a grid's values to colours.
type shading struct {
	Span
	ramp         *ramp
	zero, perOne float64 // the index into the ramp is zero + perOne·value
}

func (d *drawing) shading(g *view.Grid) shading {
	s := shading{Span: extent(false, []float64{g.Min, g.Max}), ramp: d.theme.sequential}
	if !s.resolvable() {
		low, high := float32(math.MaxFloat32), float32(-math.MaxFloat32)
		for _, v := range g.Values {
			if v < low && v >= -math.MaxFloat32 {
				low = v
			}
			if v > high && v <= math.MaxFloat32 {
				high = v
			}
		}
		s.Span = Span{float64(low), float64(high)}
		if low > high {
			s.Span = Span{}
		}
		if g.Diverging {
			s.Span = s.union(Span{-s.High, -s.Low})
		}
		if !s.resolvable() {
			s.Span = s.resized(max(2, math.Abs(s.Low)))
		}
	}
	whole := s.Span
	if g.Diverging {
		s.ramp, whole = d.theme.diverging, s.union(Span{-s.High, -s.Low})
	}
	s.perOne = float64(len(s.ramp)-1) / whole.Length()
	s.zero = 0.5 - whole.Low*s.perOne
	return s
}

func (s *shading) index(value float64) int {
	if value < s.Low {
		value = s.Low
	} else if value > s.High {
		value = s.High
	}
	return clamp(int(s.zero+s.perOne*value), 0, len(s.ramp)-1)
}

func (d *drawing) drawHeat(g *view.Grid) {
	box := Between(Point{d.X.floor(g.X0), d.Y.floor(g.Y0)}, Point{d.X.floor(g.X1), d.Y.floor(g.Y1)}).within(d.Area)
	if !(box.Width() > 0 && box.Height() > 0) {
		return
	}
	const mostTiles = 4096 // up to here cells stay vectors, with sharp edges at any size
	if !g.Smooth && g.Rows*g.Columns <= mostTiles {
		d.drawTiles(g, box)
		return
	}
	box = Rect{d.snap(box.Left), d.snap(box.Top), d.snap(box.Right), d.snap(box.Bottom)}
	picture := Picture{box, d.resample(g, box)}
	d.add(func(p Painter) { p.Picture(picture) })
}

func (d *drawing) drawTiles(g *view.Grid, box Rect) {
	corner := func(row, column int) Point {
		at := box.Nearest(Point{
			d.X.floor(g.X0 + (g.X1-g.X0)*float64(column)/float64(g.Columns)),
			d.Y.floor(g.Y0 + (g.Y1-g.Y0)*float64(row)/float64(g.Rows)),
		})
		return Point{d.snap(at.X), d.snap(at.Y)}
	}
	shade := d.shading(g)
	var pens [len(ramp{})]pen
	for i, value := range g.Values[:g.Rows*g.Columns] {
		row, column := i/g.Columns, i%g.Columns
		if tile := Between(corner(row, column), corner(row+1, column+1)); !math.IsNaN(float64(value)) && tile.Width()*tile.Height() > 0 {
			pens[shade.index(float64(value))].rect(tile)
		}
	}
	for i := range pens { // the stroke hides the seams that a renderer leaves between neighbours
		d.path(Path{Data: pens[i].String(), Fill: shade.ramp[i], Stroke: shade.ramp[i], Width: 0.3})
	}
}

// tap says which two cells a pixel reads along one axis, and the share of the second.
type tap struct {
	first, second int
	share         float32
}

func taps(scale *Scale, from, to float64, pixels int, edge0, edge1 float64, cells int, smooth bool) []tap {
	result := make([]tap, pixels)
	for i := range result {
		value := scale.Value(from + (float64(i)+0.5)/float64(pixels)*(to-from))
		at := clamp((value-edge0)/(edge1-edge0)*float64(cells)-0.5, 0, float64(cells-1))
		if !smooth {
			at = math.Round(at)
		}
		first := clamp(int(at), 0, cells-1)
		result[i] = tap{first, min(first+1, cells-1), float32(at - float64(first))}
	}
	return result
}

// resample paints the part of a grid that lies in a box.
func (d *drawing) resample(g *view.Grid, box Rect) *image.NRGBA {
	const mostPixels = 4e6
	resolution := min(d.opts.Resolution, math.Sqrt(mostPixels/(box.Width()*box.Height()+1)))
	if g.Smooth && box.Width()*box.Height() > 1e5 {
		resolution = min(resolution, max(1, resolution/2)) // the painter's own smoothing does the rest
	}
	width, height := max(1, int(box.Width()*resolution+0.5)), max(1, int(box.Height()*resolution+0.5))
	img, shade := image.NewNRGBA(image.Rect(0, 0, width, height)), d.shading(g)
	across := taps(&d.X, box.Left, box.Right, width, g.X0, g.X1, g.Columns, g.Smooth)
	down := taps(&d.Y, box.Top, box.Bottom, height, g.Y0, g.Y1, g.Rows, g.Smooth)
	for y, t := range down {
		row := img.Pix[y*img.Stride:][:img.Stride]
		if y > 0 && t == down[y-1] {
			copy(row, img.Pix[(y-1)*img.Stride:])
			continue
		}
		shade.paintRow(row, g.Values[t.first*g.Columns:], g.Values[t.second*g.Columns:], t.share, across)
	}
	return img
}

func (s *shading) paintRow(row []byte, near, far []float32, share float32, across []tap) {
	for x, t := range across {
		value := near[t.first]
		if share != 0 || t.share != 0 {
			value = blend([4]float32{value, near[t.second], far[t.first], far[t.second]}, t.share, share)
		}
		if !math.IsNaN(float64(value)) {
			c, pixel := s.ramp[s.index(float64(value))], row[4*x:4*x+4]
			pixel[0], pixel[1], pixel[2], pixel[3] = c.R, c.G, c.B, c.A
		}
	}
}

// blend interpolates between four cells. It is blank where blank cells weigh
// more than half, which rounds off the edge of a map.
func blend(cells [4]float32, x, y float32) float32 {
	weights := [4]float32{(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y}
	if sum := cells[0]*weights[0] + cells[1]*weights[1] + cells[2]*weights[2] + cells[3]*weights[3]; !math.IsNaN(float64(sum)) {
		return sum
	}
	var sum, total float32
	for i, value := range cells {
		if weights[i] > 0 && !math.IsNaN(float64(value)) {
			sum, total = sum+value*weights[i], total+weights[i]
		}
	}
	if total < 0.5 {
		return float32(math.NaN())
	}
	return sum / total
}

// inkOn returns black or white, whichever reads better on the heat map at a point, if there is one there.
func (d *drawing) inkOn(at Point) (color.NRGBA, bool) {
	for i := range d.series {
		g := d.series[i].Grid
		if g == nil || g.Rows*g.Columns > 4096 {
			continue
		}
		if row, column, ok := d.cellAt(g, at); ok {
			shade := d.shading(g)
			c := shade.ramp[shade.index(float64(g.Values[row*g.Columns+column]))]
			if 0.3*float64(c.R)+0.59*float64(c.G)+0.11*float64(c.B) > 125 {
				return rgb(0), true
			}
			return rgb(0xffffff), true
		}
	}
	return color.NRGBA{}, false
}

// cellAt finds the cell under a point, unless it is blank.
func (s *Scene) cellAt(g *view.Grid, at Point) (row, column int, ok bool) {
	x, y := (s.X.Value(at.X)-g.X0)/(g.X1-g.X0), (s.Y.Value(at.Y)-g.Y0)/(g.Y1-g.Y0)
	if !(x >= 0 && x < 1 && y >= 0 && y < 1) {
		return 0, 0, false
	}
	row, column = min(int(y*float64(g.Rows)), g.Rows-1), min(int(x*float64(g.Columns)), g.Columns-1)
	return row, column, !math.IsNaN(float64(g.Values[row*g.Columns+column]))
}
