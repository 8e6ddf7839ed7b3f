package banktable

import "cardtable/internal/words"

// voices are what each level's character says in each mood.
var voices = [len(words.Levels)][moods][]words.Message{
	{
		Greeting:  {msgMiloHello},
		Smug:      {msgMiloTold, msgMiloWince, msgMiloChips},
		Impressed: {msgMiloAwe},
		Winning:   {msgMiloWins},
		Beaten:    {msgMiloLoses},
	},
	{
		Greeting:  {msgMabelHello},
		Hurt:      {msgMabelClose, msgMabelPot},
		Smug:      {msgMabelPity, msgMabelTold},
		Rueful:    {msgMabelBoth, msgMabelCard},
		Impressed: {msgMabelAwe},
		Winning:   {msgMabelWins},
		Beaten:    {msgMabelLoses},
	},
	{
		Greeting:  {msgIvanHello},
		Hurt:      {msgIvanShock, msgIvanOdds},
		Smug:      {msgIvanGreedy, msgIvanTold},
		Rueful:    {msgIvanBoth, msgIvanHush},
		Impressed: {msgIvanAwe},
		Winning:   {msgIvanWins},
		Beaten:    {msgIvanLoses},
	},
}

// Milo, who banks every pot and so never loses one.
const (
	msgMiloHello words.Message = "I bank everything!"
	msgMiloTold  words.Message = "That’s why I bank!"
	msgMiloWince words.Message = "I can’t look!"
	msgMiloChips words.Message = "All those chips!"
	msgMiloAwe   words.Message = "What nerve!"
	msgMiloWins  words.Message = "I won? Really?"
	msgMiloLoses words.Message = "I knew it."
)

// Mabel.
const (
	msgMabelHello words.Message = "I bank after three."
	msgMabelClose words.Message = "So close!"
	msgMabelPot   words.Message = "Oh, my lovely pot!"
	msgMabelPity  words.Message = "Bad luck, dear."
	msgMabelTold  words.Message = "One too many!"
	msgMabelBoth  words.Message = "That got us both."
	msgMabelCard  words.Message = "What a horrid card!"
	msgMabelAwe   words.Message = "Nicely done!"
	msgMabelWins  words.Message = "Slow and steady!"
	msgMabelLoses words.Message = "Well played, dear."
)

// Ivan.
const (
	msgIvanHello  words.Message = "I count every card."
	msgIvanShock  words.Message = "Impossible!"
	msgIvanOdds   words.Message = "But I had the odds!"
	msgIvanGreedy words.Message = "Too greedy."
	msgIvanTold   words.Message = "I saw that coming."
	msgIvanBoth   words.Message = "Who shuffled this?"
	msgIvanHush   words.Message = "We never saw that."
	msgIvanAwe    words.Message = "Pure luck."
	msgIvanWins   words.Message = "As I calculated."
	msgIvanLoses  words.Message = "I demand a rematch."
)
