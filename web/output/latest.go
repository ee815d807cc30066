//go:build js

package output

import (
	"time"
)

// latest keeps one request to the engine in flight, and of those that wait only the newest.
type latest struct {
	turn    int
	busy    bool
	waiting func(current func() bool)
}

// ask calls send when it is its turn. send's reply must call current, and heed its answer.
func (l *latest) ask(send func(current func() bool)) {
	if l.busy {
		l.waiting = send
		return
	}
	l.turn++
	l.busy, l.waiting = true, nil
	turn := l.turn
	finish := func() bool {
		if turn != l.turn {
			return false
		}
		if l.busy = false; l.waiting != nil {
			l.ask(l.waiting)
		}
		return true
	}
	after(3*time.Second, func() { finish() }) // the reply may never come
	send(finish)
}

// forget drops the reply in flight and the request that waits.
func (l *latest) forget() { *l = latest{turn: l.turn + 1} }
