// Command empty is the floor for the benchmarks: Go's runtime and nothing else.
package main

func main() {}
