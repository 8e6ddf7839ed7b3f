package save

import (
	"strings"

	"cardtable/internal/hilo"
	"cardtable/internal/replay"
)

// Guesses are stored six to a digit, lowest bit first, with 1 for higher.
// Spelled out, those of long games would fill the browser's storage.
const (
	guessDigits     = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-_"
	guessesPerDigit = 6
)

func packGuesses(guesses string) string {
	if strings.HasPrefix(guesses, string(replay.Flip)) {
		return "" // flips are all alike
	}
	packed := make([]byte, (len(guesses)+guessesPerDigit-1)/guessesPerDigit)
	for i := range len(guesses) {
		if hilo.Guess(guesses[i]) == hilo.Higher {
			packed[i/guessesPerDigit] |= 1 << (i % guessesPerDigit)
		}
	}
	for i, bits := range packed {
		packed[i] = guessDigits[bits]
	}
	return string(packed)
}

// unpackGuesses returns at most count guesses.
func unpackGuesses(packed string, count int) string {
	if packed == "" {
		return strings.Repeat(string(replay.Flip), count)
	}
	guesses := make([]byte, min(count, len(packed)*guessesPerDigit))
	for i := range guesses {
		bits := strings.IndexByte(guessDigits, packed[i/guessesPerDigit])
		guesses[i] = byte(hilo.Lower)
		if bits>>(i%guessesPerDigit)&1 == 1 {
			guesses[i] = byte(hilo.Higher)
		}
	}
	return string(guesses)
}
