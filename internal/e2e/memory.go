package e2e

import (
	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/heapprofiler"
	"github.com/chromedp/cdproto/runtime"
)

// WatchMemory lets Memory see the engine's memory.
var WatchMemory = Before(`
	for (const name of ["instantiate", "instantiateStreaming"]) {
		const instantiate = WebAssembly[name];
		WebAssembly[name] = async (...args) => {
			const result = await instantiate(...args);
			window.goMemory = (result.instance ?? result).exports.mem;
			return result;
		};
	}`)

// Memory is the bytes that the engine, JavaScript and the DOM hold after a
// garbage collection. The page must have been opened with WatchMemory.
func (p *Page) Memory() float64 {
	p.t.Helper()
	Call(p, heapprofiler.CollectGarbage, cdp.Empty{})
	heap := Call(p, runtime.GetHeapUsage, cdp.Empty{})
	return heap.UsedSize + heap.EmbedderHeapUsedSize + Eval[float64](p, "goMemory.buffer.byteLength")
}
