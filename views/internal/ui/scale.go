package ui

// The sizes of text. With a Frame's Sans, Quiet, Bold, Mono and MonoBold they make all of its styles.
const (
	Tiny    = 11.0 // bit numbers, axes
	Small   = 12.5 // hints and captions
	Body    = 13.5 // buttons, messages and code
	Large   = 15.0 // text to be read with care
	Heading = 17.0
	Title   = 20.0
	Display = 52.0 // one number that is the whole picture
)

// The spacing scale, for every inset and gap.
const (
	Hair   = 2.0
	Tight  = 4.0
	Snug   = 6.0
	Gap    = 8.0 // between panels
	Pad    = 12.0
	Wide   = 16.0
	Margin = 20.0
)
