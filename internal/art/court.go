package art

func court(int, suitLook) string { return pips(1) }
