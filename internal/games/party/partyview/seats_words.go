package partyview

import "cardtable/internal/words"

// The seats form.
const (
	msgSeatsTaken  words.Message = "Seats: {n} of {most}"
	msgSeatName    words.Message = "Name in seat {n}"
	msgSeatPlayer  words.Message = "Who plays in seat {n}"
	msgSeatPerson  words.Message = "Person"
	msgRemoveSeat  words.Message = "Remove seat {n}"
	msgAddSeat     words.Message = "Add a seat"
	msgNoComputers words.Message = "People only"
)
