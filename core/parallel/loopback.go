package parallel

import (
	"bytes"

	"github.com/basisbook/basisbook/core/wire"
)

// Loopback returns workers that run in this process but, like the page's, see
// only copies. A solver's tests use them to show that its passes need no shared
// memory and give the same bits for any number of workers.
func Loopback(count int) []Worker {
	pool := make([]Worker, count)
	for i := range pool {
		pool[i] = new(loopback)
	}
	return pool
}

type loopback struct {
	server  Server
	replies []wire.Packet // not yet received
}

func (l *loopback) Send(packet wire.Packet) {
	l.replies = append(l.replies, clone(l.server.Handle(clone(packet))))
}

func clone(packet wire.Packet) (copied wire.Packet) {
	for _, part := range packet {
		copied = append(copied, bytes.Clone(part))
	}
	return copied
}

func (l *loopback) Receive() wire.Source {
	reply := l.replies[0]
	l.replies = l.replies[1:]
	return reply
}

func (l *loopback) Release(id int) { l.server.Release(id) }
