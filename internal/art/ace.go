package art

func aceOfSpades() string { return pips(1) }
