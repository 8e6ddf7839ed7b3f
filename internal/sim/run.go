package sim

import (
	"sync"
	"sync/atomic"

	"cardtable/internal/card"
)

// batchSize is how many games a worker claims at once: enough to make claiming
// cheap, few enough that the workers finish together.
const batchSize = 500

// A Run is a number of trials shared among goroutines.
type Run struct {
	Trial    Trial
	Seed     card.Seed
	Games    int
	Workers  int              // changes the speed, never the result
	Progress func(played int) // optional; called on the goroutine of Play
}

// Play plays the games and returns their statistics.
func (r Run) Play() *Stats {
	var (
		claimed atomic.Int64
		workers sync.WaitGroup
	)
	shares := make([]*Stats, max(r.Workers, 1))
	batches := make(chan int, len(shares))
	for i := range shares {
		workers.Go(func() {
			shares[i] = new(Stats)
			for {
				first := int(claimed.Add(batchSize)) - batchSize
				if first >= r.Games {
					return
				}
				end := min(first+batchSize, r.Games)
				r.Trial.play(r.Seed, first, end, shares[i])
				batches <- end - first
			}
		})
	}
	for played := 0; played < r.Games; {
		played += <-batches
		if r.Progress != nil {
			r.Progress(played)
		}
	}
	workers.Wait()

	total := new(Stats)
	for _, share := range shares {
		total.merge(share)
	}
	return total
}
