//go:build bench || stress

package e2e

func init() { measuring = true }
