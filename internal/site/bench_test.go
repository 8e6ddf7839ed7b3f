//go:build bench

package site

import (
	"cmp"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"testing"

	"cardtable/internal/games"
)

// TestBenchBytesByPackage prints where the engine's bytes go, so that growth has a name.
func TestBenchBytesByPackage(t *testing.T) {
	checkout, err := FindCheckout(games.All)
	if err != nil {
		t.Fatal(err)
	}
	wasm, err := checkout.compileEngine("-ldflags=-w") // Without -s, the functions keep their names.
	if err != nil {
		t.Fatal(err)
	}
	wasm, err = mergeSegments(wasm)
	if err != nil {
		t.Fatal(err)
	}
	packages, err := checkout.goWasm("list", "-deps", enginePackage)
	if err != nil {
		t.Fatal(err)
	}

	parts := partsOf(wasm, strings.Fields(packages))
	packed := map[string]int{}
	for name, part := range parts {
		packed[name] = len(packGzip(part, Smallest))
	}
	largestFirst := slices.SortedFunc(maps.Keys(parts), func(a, b string) int { return cmp.Compare(packed[b], packed[a]) })
	fmt.Print("\n| Part of the engine | kB | With gzip, alone |\n|---|--:|--:|\n")
	for _, name := range largestFirst {
		if packed[name] >= 1000 {
			fmt.Printf("| %s | %d | %d |\n", name, len(parts[name])/1000, packed[name]/1000)
		}
	}
}

// partsOf splits a module into its data and each package's code.
func partsOf(wasm []byte, packages []string) map[string][]byte {
	const customSectionID, codeSectionID = 0, 10
	parts := map[string][]byte{}
	var code wasmReader
	var names []string
	in := wasmReader{rest: wasm[wasmHeaderSize:]}
	for len(in.rest) > 0 {
		id := in.number()
		section := wasmReader{rest: in.bytes(in.number())}
		switch {
		case id == dataSectionID:
			parts["Data: types, strings and the table for stack traces"] = section.rest
		case id == codeSectionID:
			code = section
		case id == customSectionID && string(section.bytes(section.number())) == "name":
			names = functionNames(section)
		}
	}
	owners := map[string]string{}
	for _, path := range packages {
		owners[notInNames.ReplaceAllString(path, "_")] = "`" + strings.TrimPrefix(path, "cardtable/internal/") + "`"
	}
	for i := range code.number() {
		owner := ownerOf(names[i], owners)
		parts[owner] = append(parts[owner], code.bytes(code.number())...)
	}
	return parts
}

// notInNames is what Go's linker replaces in a function's name.
var notInNames = regexp.MustCompile(`[^\w.]`)

func functionNames(section wasmReader) (names []string) {
	section.expect(1) // the list of functions
	section.number()  // its size
	for range section.number() {
		section.number() // the function's index
		names = append(names, string(section.bytes(section.number())))
	}
	return names
}

// ownerOf is the package whose path starts a function's name. A path may have dots of its own.
func ownerOf(function string, owners map[string]string) string {
	for end, char := range function {
		if char == '.' && owners[function[:end]] != "" {
			return owners[function[:end]]
		}
	}
	return "Code that the compiler adds"
}
