// Package sparse finds the few atoms of a dictionary Φ that explain a signal t ≈ Φw.
//
// It has sparse Bayesian learning and FOCUSS as in Wipf and Rao, "ℓ0-norm
// Minimization for Basis Selection", matching pursuit and basis pursuit for
// comparison, and a default that needs no setting. Inputs are never changed.
// Results are in their units, and in new memory that the caller owns.
package sparse

// The code turns on four types:
//
//	system     the problem made real, centred and free of units (prepare.go; units.go and result.go lead back)
//	subset     least squares on some atoms, as they come and go (selection.go moves it, criterion.go scores it)
//	posterior  the weights' Gaussian posterior under γ (reweight.go, iterative.go and propagation.go iterate it)
//	contest    Auto's best subset and its budget (rankings.go and then search.go offer it rivals)
