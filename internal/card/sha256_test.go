package card

import (
	"crypto/sha256"
	"math/rand/v2"
	"testing"
)

func TestSum256AgreesWithTheStandardLibraryAtEveryLength(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	var text []byte
	for range 4 * shaBlockSize {
		if got, want := sum256(string(text)), sha256.Sum256(text); got != want {
			t.Fatalf("the sum of %x is %x, want %x", text, got, want)
		}
		text = append(text, byte(random.Uint32()))
	}
}
