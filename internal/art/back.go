package art

func back() []byte {
	return blankCard(`<rect x="11" y="11" width="228" height="328" rx="8" fill="` + crimson + `"/>`)
}
