package en

import "github.com/dstgen/dstgen/internal/lang"

var repairWords = lang.RepairWords{
	Rules: []lang.Rule{
		{Name: "aside", Patterns: list{
			"oh|ah|um|uh|er|erm|hm|hmm|well|so|ok|okay|right|alright|actually|please|just|sorry|im sorry|hey|hi|hello|look|now|then",
			"yes|yeah|yep|sure|no|nope|nah|wait|hang on|hold on|oops|ugh|excuse me|you know what|i think|i guess|maybe|and|but|great",
		}},
		{Name: "wish", Patterns: list{
			"(can|could|would|will|may|shall) (you|i|we) [possibly|kindly]|(would|do) you mind|lets|let (me|us)|is it possible to",
			"[i|we] [just|really] (want|need|wanna|would like|would prefer|prefer|have to|demand) [you] [to]",
			"id [like|prefer|rather|love] [to]|(i|we) would [rather]|ill|(i|we) (will|should)|is there (a|any) way (to|i can)",
		}},
		{Name: "thanks", Patterns: list{"[many] thanks [a lot|so much|very much|again]|thank you [so much|very much|again]|cheers|ta"}},
		{Name: "polite", Patterns: list{"please|<thanks>|then|instead|actually|if (possible|you can|thats ok|you dont mind)"}},
		{Name: "that", Patterns: list{"that|this|it|(the|that|this|your) [last|previous] (question|one|bit|part|step|message|answer)"}},
		{Name: "human", Patterns: list{
			"[a|an|the|some] {real|live|actual|human} (human [being]|agent|operator|representative|rep|advisor|adviser)",
			"[a|an] (real|live|actual) (person|people)|customer (service|support|care) [agent|rep|representative]|[a] member of staff",
		}},
		{Name: "staff", Patterns: list{
			"<human>|[a] person|(someone|somebody) [real|else|human]|[a|the|your] (manager|supervisor|receptionist)|staff|support",
		}},
		{Name: "top", Patterns: list{"[very] (beginning|start|top)"}},
		{Name: "weekday", Patterns: list{"monday|tuesday|wednesday|thursday|friday|saturday|sunday"}},
		{Name: "courtesy", Patterns: list{
			"hi|hello|hey|hiya|howdy|greetings|good (morning|afternoon|evening|day|night)|how are you [doing] [today]|<thanks>",
			"[i] appreciate it|much appreciated|bye|goodbye|good bye|see you [later|soon]|take care|have a (nice|good|" +
				"great) (day|one|evening)",
		}},
		{Name: "object", Patterns: list{"it|that|this|them|things|[the|my|our] $thing [$thing] [$thing]"}},
		{Name: "by", Patterns: list{"[by] [about|another]"}},
		{Name: "units", Patterns: list{"[$unit]"}},
	},
	Spellings: [][]string{
		{"please", "pls", "plz", "plse", "pleez"},
		{"you", "u", "ya"}, {"what", "wat", "wut", "wot", "wha"}, {"thanks", "thx", "thanx", "ty"},
		{"help", "halp", "hlep", "hepl"}, {"again", "agian", "agin", "agen"}, {"sorry", "sry", "soz"}, {"skip", "skp", "skpi"},
		{"human", "humn", "hooman", "humen"}, {"back", "bak", "bck"}, {"start", "strat", "statr"}, {"over", "ovr"}, {"that", "tht", "taht"},
		{"people", "ppl"}, {"with", "w"}, {"obviously", "obv", "obvs"}, {"id", "we'd"}, {"ill", "we'll"},
		{"the", "teh"}, {"first", "frist", "fisrt"}, {"third", "thrid"}, {"speak", "speek"}, {"agent", "agnet"}, {"someone", "somone"},
	},
	Forgiven: list{
		"repeat", "pardon", "operator", "representative", "question", "understand", "previous", "beginning", "restart", "options",
		"second", "morning", "evening", "afternoon", "earlier", "please", "person",
	},
	Talk:   talkWords,
	Choice: choiceWords,
	Change: changeWords,
}

var talkWords = lang.TalkWords{
	Lead: "{<aside>|<wish>|<thanks>|im afraid}",
	Tail: "{<polite>|[right] now|for (me|now)|sorry|ok|already|asap|about (this|that|it)}",
	Repeat: lang.TalkPhrases{
		Clause: list{
			"(repeat|repeating) (<that>|yourself|what you [just] said|the (options|choices)) [again|one more time|once more]",
			"(say|saying|ask|read) [<that>] (again|one more time|once more) [slowly]|run that by me again|tell me [that] again",
			"[i] (didnt|did not|couldnt|could not|cant) [quite] (catch|hear) (<that>|you|what you said)|[i] didnt [quite] get that",
			"i missed (that|what you said)|what did you [just] (say|ask)|what was (that|the question) [again]",
		},
		Alone: list{
			"repeat [again]|pardon [me]|[i] beg your pardon|come again|[say] what|huh|eh|sorry|excuse me|you what|whats that",
			"one more time|once more|[i] didnt (hear|catch)",
		},
	},
	Help: lang.TalkPhrases{
		Clause: list{
			"what (can|should|do) i (say|type|answer|do) [here]|what (are|were) (my|the) (options|choices)|" +
				"what can you (do|help [me] with)",
			"what (options|choices) (do i have|are there)|what do you mean [by that]|what does (that|this|it) mean|how does (this|it) work",
			"[i] (dont|do not) [really|quite] (understand|follow|get it) [<that>|you|what you mean]|what am i (supposed|meant) to (say|do)",
			"[i] (dont know|dunno) what (to say|you mean)|[im] not sure what (you mean|to say|youre asking)",
		},
		Alone: list{
			"[get|have] [some|a little] (help|assistance) [me] [out] [here|with (this|that)]|options|explain [<that>]",
			"(im|i am) [a bit|so|really] (confused|lost|stuck)|help help {help}",
		},
	},
	Skip: lang.TalkPhrases{
		Clause: list{
			"(skip|skipping) <that>|[(go|move|skip) [on] to] [the] next question|[i] (rather|prefer) not [to] (say|" +
				"answer|tell you) [<that>]",
			"[i] (dont|do not) (want to|wanna) (say|answer|tell you) [<that>]|leave (it|that|this) (blank|empty)",
		},
		Alone: list{"skip|pass [on <that>]|move on|no comment|come back to <that> [later]"},
	},
	Restart: lang.TalkPhrases{
		Clause: list{
			"(start|starting|begin) [it|this|everything|the whole thing] [all] (over [again]|again|afresh|anew) [from (scratch|the <top>)]",
			"(start|begin|take it|go) from (scratch|the <top>)|go back to the <top>|(restart|reset) (everything|[the|" +
				"this] (conversation|chat))",
		},
		Alone: list{"restart|reset|startover|from (scratch|the <top>)|back to (the <top>|square one)|start fresh"},
	},
	Back: lang.TalkPhrases{
		Clause: list{
			"[go] back (a|one) (step|question)|[go] back to the (previous|last) (question|step)|undo (<that>|my last (answer|change))",
			"[the] previous (question|step)|go back",
		},
		Alone: list{"back|undo|[one] step back|back up|take me back|going back"},
	},
	Handover: lang.TalkPhrases{
		Clause: list{
			"(speak|talk|chat|speaking|talking) (to|with) <staff>|(transfer|connect|put|pass|hand) me [through|over|on] (to|with) <staff>",
			"(get|give) me <human>|[i] (want|need) <human>|is there <human> [there|available|i can (speak|talk) (to|with)]",
			"is there (someone|somebody|anyone|a person) i (can|could) (speak|talk) (to|with)",
		},
		Alone: list{"[get|have] <human> {<human>}|transfer me|put me through"},
	},
	Resume:   "back to|return to|resume|continue|(carry|go|get) on with|finish",
	Courtesy: "{oh|well} <courtesy> {[and] <courtesy>|there|again|all|mate|everyone|bot|for (your|the|all your) help|for that}",
}

var choiceWords = lang.ChoiceWords{
	Lead: "{<aside>|<wish>|take|have|go (with|for)|do|pick|choose|try|say|give me|make it|i (mean|meant|said|like)|its|" +
		"definitely|probably|(how|what) about|<thanks>}",
	Tail: "{<polite>|(is|sounds|looks|seems|would be|will be) (fine|good|great|nice|lovely|best|better|perfect|ok|okay)|" +
		"works [best] [for (me|us)]|really|sorry|(you have|available)|" +
		"suits [me|us] [best]|will do|i (think|guess|mean|meant)|of course|obviously|for me|it is|of (those|them|these|the two)}",
	Order:   "[go ahead and] (book|reserve|buy|order|get|send|play|schedule|rent) [me|us]",
	Link:    "for|on|at|and|with|but|if|from|to|because|please|tomorrow|today",
	Refusal: "not|[i] (dont|do not) (want|like)|anything but|rather than|instead of",
	Article: "the|that|your",
	Noun:    "one|option|choice|slot|offer|suggestion",
	Label:   "[the] (number|option|choice|num|nr) [number]",
	Ordinals: list{
		"first|1 st", "second|2 nd", "third|3 rd", "fourth|4 th", "fifth|5 th", "sixth|6 th", "seventh|7 th", "eighth|8 th",
		"ninth|9 th", "tenth|10 th", "eleventh|11 th", "twelfth|12 th", "thirteenth|13 th", "fourteenth|14 th", "fifteenth|15 th",
		"sixteenth|16 th",
	},
	Cardinals: list{
		"one|1", "two|2", "three|3", "four|4", "five|5", "six|6", "seven|7", "eight|8", "nine|9", "ten|10", "eleven|11", "twelve|12",
		"thirteen|13", "fourteen|14", "fifteen|15", "sixteen|16",
	},
	FromEnd: list{"[very] last|final|bottom", "(second|2 nd|next) [to|from] last|last but one|penultimate"},
	Former:  "former|top",
	Latter:  "latter",
	None: "(none|neither) [one] [of (those|them|these|the above|the two)] [work|works|suit|suits] [me]|" +
		"not (any|either) of (those|them|these)",
	Any:      "(either|any|whichever|both) [one] [of (those|them|these)] [work|you like]",
	Middle:   "middle",
	Earliest: "earlier|earliest|early|sooner|soonest",
	Latest:   "later|latest|late",
	Least:    "smaller|smallest|lower|lowest|shorter|shortest",
	Most:     "bigger|biggest|larger|largest|higher|highest|longer|longest",
	Cheapest: "cheaper|cheapest|(less|least) expensive",
	ThisWeek: "[the one] this [coming] (one|week|weeks|<weekday>)|the (coming|nearer|nearest|closer|closest) (one|<weekday>)|" +
		"<weekday> this week",
	NextWeek: "[the one|<weekday>] [of] (next (week|weeks)|the week after|the following week)|the one after [that]|" +
		"the following (one|<weekday>)",
	DayParts: []lang.DayPart{
		{Pattern: "[in] [the] (am|a m|morning)|before noon", From: 0, To: 12},
		{Pattern: "[in] [the] (pm|p m)", From: 12, To: 24},
		{Pattern: "[in] [the] afternoon", From: 12, To: 19},
		{Pattern: "[in] [the] (evening|eve)", From: 16, To: 24},
		{Pattern: "[at|in] [the] night [time]", From: 17, To: 5},
	},
	Dated: "[the one] [in|on] [the]",
	Months: list{
		"january|jan", "february|feb", "march|mar", "april|apr", "may", "june|jun", "july|jul", "august|aug", "september|sep|sept",
		"october|oct", "november|nov", "december|dec",
	},
	Weekdays: list{
		"sunday|sun", "monday|mon", "tuesday|tue|tues", "wednesday|wed", "thursday|thu|thur|thurs", "friday|fri", "saturday|sat",
	},
}

var changeWords = lang.ChangeWords{
	Lead: "{<aside>|<wish>|(make|move|shift|set|do|have|book|change|push) [<object>] [to|for]|(how|what) about|try|come|go|leave|" +
		"start|stay|about|around|([there] will|therell) be|(it|that) (should|needs to) be|(were|we are)|give me|for|also|by|<thanks>}",
	Tail: "{<polite>|than (that|planned|before)|would be (better|good|great)|is (better|fine)|works [better]|too|as well|for me|" +
		"sorry|(is|are) (coming|joining) [us]|to <object>}",
	Frames: []lang.Frame{
		{After: "later [on]|after that", Sign: 1, Moves: lang.Moments},
		{After: "earlier|sooner|before that", Sign: -1, Moves: lang.Moments},
		{
			Before: "(push|put|set) ([<object>] (back|out|off)|back <object>) <by>|(postpone|delay) [<object>] <by>",
			Sign:   1, Moves: lang.Moments,
		},
		{Before: "[<object>] later by", Sign: 1, Moves: lang.Moments},
		{Before: "(bring|pull) ([<object>] forward|forward <object>) <by>|[<object>] earlier by", Sign: -1, Moves: lang.Moments},
		{Before: "(move|shift|push|change|go) [<object>] ((back|forward|forwards|up|ahead) <by>|by)", Moves: lang.Moments},
		{After: "back|forward|forwards|ahead|earlier or later|later or earlier", Moves: lang.Moments},
		{Before: "[the|a] day after [that]|the following day", Amount: "1 day", Sign: 1, Moves: lang.Moments},
		{Before: "[the|a] day before [that]|the previous day", Amount: "1 day", Sign: -1, Moves: lang.Moments},
		{Before: "(the|a) week after [that]|the following week", Amount: "1 week", Sign: 1, Moves: lang.Moments},
		{Before: "(the|a) week before [that]", Amount: "1 week", Sign: -1, Moves: lang.Moments},

		{Before: "[add|plus] [an]", After: "(more|extra|additional) <units>|$unit (more|extra)", Sign: 1, Moves: lang.Sizes},
		{Before: "[add] (another|an extra|an additional)|add|plus", After: "<units>", Sign: 1, Moves: lang.Sizes},
		{Before: "[add] (another|an extra|an additional) $unit|add (a|an) $unit", Amount: "1", Sign: 1, Moves: lang.Sizes},
		{After: "(less|fewer) <units>|$unit (less|fewer)", Sign: -1, Moves: lang.Sizes},
		{Before: "subtract|take (off|away)|knock off", After: "<units>", Sign: -1, Moves: lang.Sizes},
		{Before: "take|knock", After: "<units> off", Sign: -1, Moves: lang.Sizes},
		{
			Before: "[turn|put|bump] [<object>] up by|turn [<object>] up|(increase|raise|up) [<object>] by", After: "<units>",
			Sign: 1, Moves: lang.Sizes,
		},
		{
			Before: "[turn|put|bring] [<object>] down by|turn [<object>] down|(decrease|reduce|lower|cut|drop) [<object>] by",
			After:  "<units>",
			Sign:   -1, Moves: lang.Sizes,
		},
		{Before: "(change|adjust) [<object>] by", After: "<units>", Moves: lang.Sizes},
		{After: "<units> higher|$unit (warmer|hotter|louder|brighter|up)", Sign: 1, Moves: lang.Prices | lang.Numbers},
		{After: "<units> lower|$unit (cooler|colder|quieter|dimmer|down)", Sign: -1, Moves: lang.Prices | lang.Numbers},
		{After: "<units> cheaper", Sign: -1, Moves: lang.Prices},
		{After: "<units> longer", Sign: 1, Moves: lang.Lengths},
		{Before: "(extend|lengthen) [<object>] by", After: "<units>", Sign: 1, Moves: lang.Lengths},
		{After: "<units> shorter", Sign: -1, Moves: lang.Lengths},
		{Before: "shorten [<object>] by", After: "<units>", Sign: -1, Moves: lang.Lengths},
	},
	Signs: "later|(after|before) that|(day|week) (after|before)|earlier|sooner|back|out|off|postpone|delay|forward|forwards|up|ahead|" +
		"(move|shift|push|change|go|adjust|increase|raise|decrease|reduce|cut|drop|extend|lengthen|shorten) [<object>] by|" +
		"following|previous|more|extra|additional|another|add|plus|less|fewer|subtract|away|down|higher|lower|warmer|hotter|" +
		"louder|brighter|cooler|colder|quieter|dimmer|cheaper|longer|shorter",
	Uneven: "month|months|year|years|working|business",
	Measures: [][]string{
		{"person", "people", "guest", "party", "seat", "passenger", "traveler", "traveller", "adult", "children", "diner", "rider"},
		{"people", "person", "guest", "party", "seat", "passenger", "traveler", "traveller", "adult", "children", "diner", "rider"},
		{"guest", "people", "person", "party"},
		{"degree", "temperature", "heat", "thermostat"},
		{"night", "stay", "day"},
		{"day", "stay", "night"},
		{"percent", "percentage", "brightness", "volume"},
		{"dollar", "price", "amount", "budget", "cost"},
	},
}
