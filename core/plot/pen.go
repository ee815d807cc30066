package plot

import (
	"slices"
	"strconv"
)

// pen builds the data of a Path.
type pen struct{ data []byte }

// appendPixels writes a length to a hundredth of a pixel, much faster than AppendFloat.
func appendPixels(to []byte, x float64) []byte {
	const far = 1e6 // renderers fail on coordinates much beyond this
	if x < 0 {
		to, x = append(to, '-'), -x
	}
	if !(x < far) {
		x = far
	}
	n := int64(x*100 + 0.5)
	to = strconv.AppendInt(to, n/100, 10)
	if n %= 100; n != 0 {
		to = append(to, '.', byte('0'+n/10))
		if n%10 != 0 {
			to = append(to, byte('0'+n%10))
		}
	}
	return to
}

func (p *pen) put(command byte, at Point) {
	p.data = appendPixels(append(appendPixels(append(p.data, command), at.X), ' '), at.Y)
}

// line adds an open run through the points.
func (p *pen) line(points ...Point) *pen {
	const usualBytes = len("L100.5 100.25")
	p.data = slices.Grow(p.data, usualBytes*len(points)+1)
	command := byte('M')
	for _, at := range points {
		p.put(command, at)
		command = 'L'
	}
	return p
}

func (p *pen) polygon(points ...Point) *pen {
	if len(points) > 0 {
		p.line(points...)
		p.data = append(p.data, 'Z')
	}
	return p
}

func (p *pen) rect(r Rect) *pen {
	return p.polygon(Point{r.Left, r.Top}, Point{r.Right, r.Top}, Point{r.Right, r.Bottom}, Point{r.Left, r.Bottom})
}

func (p *pen) circle(centre Point, radius float64) *pen {
	p.put('M', centre.plus(radius, 0))
	for _, dx := range []float64{-radius, radius} {
		p.put('A', Point{radius, radius})
		p.data = append(p.data, " 0 0 1"...)
		p.put(' ', centre.plus(dx, 0))
	}
	p.data = append(p.data, 'Z')
	return p
}

func (p *pen) String() string { return string(p.data) }
