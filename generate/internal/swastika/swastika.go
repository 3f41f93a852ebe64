// Package swastika finds the hooked cross among a grid's marked cells, so that no puzzle prints one by accident.
//
// A figure is four equal arms round a centre, each bent the same way at its end: of either hand, any size and in
// any place, upright or at 45 degrees, thin or thick. It counts without its centre too, since the eye fills that in.
// A full grid holds every figure and shows none, so what else is marked decides whether one can be seen.
package swastika

const (
	// sparsePercent is the fullest grid in which the marks are the picture and the rest is ground.
	sparsePercent = 60
	// avoidablePercent is the fullest grid that can promptly be kept clear of whole upright figures: 75 cells of 81.
	avoidablePercent = 92
)

// Find returns the square that holds a swastika that a reader could see. It is the test for warnings.
func (g Grid) Find() (where Square, found bool) {
	for f := range g.figures() {
		if g.shows(f) {
			return f.bounds(), true
		}
	}
	return Square{}, false
}

// IsSuspect is the test for generators, which can afford to be wrong. Beside all that Find finds,
// it objects to every figure in a sparse grid, and to every whole upright one in a grid that could do without.
func (g Grid) IsSuspect() bool {
	for f := range g.figures() {
		fullness, isWholeUpright := g.percentMarked(), f.centreSide == 1 && !f.isDiagonal() && g.hasCentre(f)
		if fullness <= sparsePercent || isWholeUpright && fullness <= avoidablePercent || g.shows(f) {
			return true
		}
	}
	return false
}

// shows reports whether a figure stands out. Marks outside its square never hide it; those between its arms may.
func (g Grid) shows(f figure) bool {
	bounds := f.bounds()
	gaps := bounds.Side*bounds.Side - f.centreSide*f.centreSide - f.limbCells()
	clutter := g.marksIn(bounds) - g.marksIn(f.centre) - f.limbCells()
	// A picture that is its own mirror image has no hand: it is a window or a plain cross.
	return 100*clutter <= g.mostClutter(f)*gaps && !g.isMirrored(bounds)
}

// mostClutter returns the percentage of a figure's gaps that may be marked for a reader still to see it.
// The less a figure is like the emblem, the more often chance draws it, and the cleaner it must be.
func (g Grid) mostClutter(f figure) int {
	const (
		nearlySolid, aThird, aSixth = 65, 34, 17
		neverSeen                   = -1
	)
	differences := 0
	for _, differs := range [...]bool{!g.hasCentre(f), f.hook == 1, f.isDiagonal()} {
		if differs {
			differences++
		}
	}
	switch {
	case differences <= 1 && g.percentMarked() <= sparsePercent:
		return nearlySolid
	case differences <= 1 && g.hasCentre(f):
		return aThird
	case differences <= 2:
		return aSixth
	}
	return neverSeen
}

func (g Grid) hasCentre(f figure) bool { return g.marksIn(f.centre) == f.centreSide*f.centreSide }
