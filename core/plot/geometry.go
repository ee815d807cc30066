package plot

import "math"

// Point is a place in a scene.
type Point struct{ X, Y float64 }

func (p Point) plus(dx, dy float64) Point { return Point{p.X + dx, p.Y + dy} }

func (p Point) valid() bool { return p.X-p.X == 0 && p.Y-p.Y == 0 }

// Rect is a part of a scene.
type Rect struct{ Left, Top, Right, Bottom float64 }

// Between returns the rectangle with two opposite corners.
func Between(a, b Point) Rect {
	return Rect{min(a.X, b.X), min(a.Y, b.Y), max(a.X, b.X), max(a.Y, b.Y)}
}

// Width is the distance from left to right.
func (r Rect) Width() float64 { return r.Right - r.Left }

// Height is the distance from top to bottom.
func (r Rect) Height() float64 { return r.Bottom - r.Top }

// Centre is the middle of r.
func (r Rect) Centre() Point { return Point{(r.Left + r.Right) / 2, (r.Top + r.Bottom) / 2} }

// Contains reports whether p is in r or on its edge.
func (r Rect) Contains(p Point) bool {
	return p.X >= r.Left && p.X <= r.Right && p.Y >= r.Top && p.Y <= r.Bottom
}

// Grown returns r with each edge moved outwards.
func (r Rect) Grown(by float64) Rect {
	return Rect{r.Left - by, r.Top - by, r.Right + by, r.Bottom + by}
}

func (r Rect) overlaps(o Rect) bool {
	return r.Left < o.Right && o.Left < r.Right && r.Top < o.Bottom && o.Top < r.Bottom
}

func (r Rect) within(o Rect) Rect {
	return Rect{max(r.Left, o.Left), max(r.Top, o.Top), min(r.Right, o.Right), min(r.Bottom, o.Bottom)}
}

// Nearest returns the point of r that is closest to p.
func (r Rect) Nearest(p Point) Point {
	return Point{clamp(p.X, r.Left, r.Right), clamp(p.Y, r.Top, r.Bottom)}
}

func clamp[T int | float64](x, low, high T) T { return max(low, min(x, high)) }

func distance(a, b Point) float64 { return math.Sqrt((a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y)) }

// unit returns the direction from a to b, or no direction if they coincide.
func unit(a, b Point) Point {
	length := distance(a, b)
	if length == 0 {
		return Point{}
	}
	return Point{(b.X - a.X) / length, (b.Y - a.Y) / length}
}

// around returns the smallest rectangle that holds r and p.
func (r Rect) around(p Point) Rect {
	return Rect{min(r.Left, p.X), min(r.Top, p.Y), max(r.Right, p.X), max(r.Bottom, p.Y)}
}

// when returns x if the condition holds, and otherwise 0.
func when(condition bool, x float64) float64 {
	if condition {
		return x
	}
	return 0
}
