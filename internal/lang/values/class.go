package values

// A class is a part that a word can play. A word may have several: "second" is
// an ordinal and a unit. Where a class gives the word a value, the comment says which.
type class uint64

const (
	// The lexer gives these by a token's shape.
	digits class = 1 << iota
	letters

	comma
	dot
	colon
	slash
	dash
	apostrophe
	bracket
	stop // other punctuation, and the ends of the text

	cardinal      // 0 to 19
	tens          // 20 to 90
	ordinal       // the position
	ordinalEnding // the "th" of "8th"
	scale         // what it multiplies by
	shortScale    // likewise, for a letter after digits
	pair          // "couple"
	part          // "half", "fifth": the denominator
	parts         // "halves", "fifths": the denominator
	fractionSign  // "¾": ten times the numerator, plus the denominator
	point
	sign // 1 or -1
	oh   // zero among spoken digits
	exponent
	dividedBy // the "over" of "3 over 4"

	article
	the
	and
	of
	in
	on
	at
	forWord

	month    // 1 to 12
	weekday  // 0 for Sunday
	namedDay // days from today
	holiday  // a hundred times the month, plus the day
	shift    // "last", "this", "next": -1, 0, 1
	coming   // "coming", "past": the nearest one in direction 1 or -1
	final    // the "last" of "last day of May"
	unit     // its seconds
	longUnit // its months
	whole    // the "all" of "all day", which counts as one
	relation // "after", "before": 1, -1
	away     // "later", "ago": 1, -1
	now
	timeWord // the "time" of "in a week's time"

	meridiem  // hours to add: 0 or 12
	period    // a dayPart
	namedTime // its hour
	oclock
	hourMark // the "h" of "15h20"
	pastOrTo // 1, -1
	timeCue  // suggests that a number after it is a time

	currency // an index into the language's currencies
	subunit  // likewise
	region   // an index into the language's regions

	answer // 1 for yes

	filler   // adds nothing to any value
	hedge    // adds nothing to a quantity, but would to a yes
	homonym  // is also an everyday word, like "sat"
	plural   // counts nothing without a number, like "dozens"
	function // can't be the noun that a number counts
)

const punctuation = comma | dot | stop | apostrophe
