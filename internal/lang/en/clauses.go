package en

import "github.com/dstgen/dstgen/internal/lang/clauses"

var clauseWords = clauses.Language{
	{Role: clauses.Negation, Phrases: list{
		"not", "without", "non", "instead of", "rather than", "nothing too", "other than", "except", "excepting",
		"excluding", "apart from", "aside from", "besides", "anything but", "all but", "neither", "nor",
		"no more", "as opposed to", "in place of", "no longer", "hardly", "forget", "forget about", "scratch",
		"scrap", "skip", "ditch", "never mind", "rule out", "no to", "enough of", "away from",
	}},
	{Role: clauses.Negation | clauses.Or, Phrases: list{"nor"}},
	{Role: clauses.NegatedVerb, Phrases: list{
		"dont", "doesnt", "didnt", "cant", "cannot", "wont", "shouldnt", "wouldnt", "couldnt", "mustnt", "isnt", "arent",
		"wasnt", "werent", "aint", "never", "do not", "does not", "did not", "will not", "would not", "should not",
		"could not", "must not", "am not", "rather not", "prefer not", "lets not", "not able", "unable", "not going",
		"not gonna", "not keen", "not a fan", "not a big fan", "no fan", "not interested", "not into", "not looking",
		"not feeling", "not in the mood", "no way", "no chance", "no can do", "hate", "hated", "dislike", "detest", "loathe",
		"despise", "avoid", "allergic", "sick of", "tired of", "bored of", "fed up", "gone off", "had enough", "steer clear",
		"stay away", "pass on", "no longer want", "no longer need", "nothing", "nobody", "no one", "none of us",
		"neither of us", "dropped out", "pulled out", "backed out", "hasnt", "havent",
	}},
	{Role: clauses.NegatedVerb | clauses.Subject, Phrases: list{"i'm not", "im not", "we're not"}},
	{Role: clauses.No, Phrases: list{"no", "nope", "nah"}},
	{Role: clauses.Fault, Phrases: list{
		"out", "wrong", "incorrect", "impossible", "no go", "no no", "non starter", "inconvenient", "disgusting", "gross",
		"yuck", "mistake", "typo", "unsuitable", "ruled out", "out of the question", "off the table", "off the cards",
		"too far", "too much", "too many", "too few", "too little", "too expensive", "too pricey", "too dear", "too sweet",
		"too rich", "too boring", "too plain", "pushing it", "a stretch", "a bit much", "overkill",
	}},
	{Role: clauses.Fault | clauses.Complaint, Phrases: list{
		"off", "bad", "problem", "issue", "difficult", "tricky", "awkward", "hard", "tough", "useless", "hopeless",
		"terrible", "awful", "horrible", "nightmare", "a pain", "cancelled", "canceled", "too late", "too early", "too soon",
		"too long", "too short", "too big", "too small", "too high", "too low", "too tight", "too hot", "too cold",
		"too warm", "too loud", "too close", "a bit late", "a bit early", "a bit soon", "a bit tight", "a bit steep",
		"a little late", "a little early", "cutting it fine",
	}},
	{Role: clauses.Fault | clauses.Verb, Phrases: list{"clashes", "conflicts", "sucks", "fell through"}},
	{Role: clauses.Busy, Phrases: list{
		"busy", "tied up", "unavailable", "booked up", "fully booked", "booked solid", "double booked", "occupied",
		"have plans", "got plans", "other plans", "swamped", "packed", "hectic", "manic",
	}},

	{Role: clauses.Busy | clauses.Subject, Phrases: list{"i have plans", "we have plans", "i've got plans", "we've got plans"}},

	{Role: clauses.Fit, Phrases: list{
		"work", "working out", "suit", "fit", "good", "great", "fine", "ok", "okay", "alright", "right", "correct", "perfect",
		"ideal", "best", "better", "easier", "easiest", "lovely", "nice", "possible", "convenient", "suitable", "doable",
		"option", "available", "free", "happen", "happening", "acceptable", "preferable", "preferred", "please", "pls",
		"manage", "any good", "use", "my thing", "my favourite", "my favorite", "cut it", "enough", "thanks",
	}},
	{Role: clauses.Wish, Phrases: list{
		"want", "wanted", "wanna", "need", "needed", "like", "love", "prefer", "fancy", "hoping", "hoped", "thinking",
		"looking", "planning", "wondering", "book", "reserve", "order", "find", "search", "get me", "give me", "go with",
		"go for", "try", "how about", "what about", "asked for", "should be", "has to be", "must be", "only do", "can do",
		"could do", "preferably", "ideally", "would rather", "in mind",
	}},
	{Role: clauses.Wish | clauses.Subject, Phrases: list{
		"lets", "let us", "shall we",
		"i said", "i'll take", "i'll have", "we'll take", "we'll have", "i'd rather", "we'd rather",
	}},
	{Role: clauses.Correction, Phrases: list{
		"sorry", "soz", "wait", "oops", "whoops", "i mean", "i meant", "meant", "or rather", "rather", "correction",
		"actually", "or actually", "scratch that", "scrap that", "strike that", "forget that", "ignore that", "cancel that",
		"my bad", "my mistake", "hang on", "hold on", "on second thought", "second thought", "changed my mind",
		"i take that back", "i lie", "tell a lie", "apologies", "excuse me", "in fact", "or no", "or better", "better yet",
		"better still", "come to think of it", "thinking about it",
	}},
	{Role: clauses.Change, Phrases: list{
		"make it", "make that", "instead", "change", "changed to", "switch", "swap", "move", "reschedule", "more like", "after all",
	}},
	{Role: clauses.Addition, Phrases: list{
		"add", "also", "plus", "as well", "too", "on top", "in addition", "throw in", "along with", "together with",
	}},

	{Role: clauses.Condition, Phrases: list{
		"might", "not sure about", "not sure if", "not sure whether", "unsure about", "dont know if", "dont know whether",
		"dont know about", "doubt", "hypothetically",
	}},
	{Role: clauses.Condition | clauses.Opener | clauses.Embedding, Phrases: list{"if", "unless", "in case", "supposing"}},
	{Role: clauses.Comparison, Phrases: list{
		"than", "similar to", "unlike", "compared to", "compared with", "opposite of", "every other", "twice", "half of",
	}},
	{Role: clauses.Past, Phrases: list{
		"had", "went", "came", "saw", "heard", "ate", "tried", "visited", "stayed", "bought", "paid", "ordered", "booked",
		"used to", "last time", "happened", "started", "began", "broke", "lost", "noticed", "arrived",
		"got back", "since", "met", "took", "gave", "sent", "made", "watched", "forgot", "missed",
	}},
	{Role: clauses.Past | clauses.Verb, Phrases: list{"was", "were"}},
	{Role: clauses.Circumstance, Phrases: list{
		"rang", "phoned", "emailed", "texted", "messaged", "spoke", "talked", "chatted", "told me", "told us", "mentioned",
		"recommended", "called you", "called earlier", "away", "working", "at work", "off work", "finish work", "start work",
		"leave work", "have work", "got work", "on holiday", "on vacation", "out of town", "abroad", "a meeting", "meetings",
		"a shift", "my shift", "school run", "have class", "turns", "turning", "turned", "years old", "aged", "weather",
		"raining", "snowing", "sunny", "long day", "what a", "rough day", "how are you", "hows your", "your day",
	}},
	{Role: clauses.Circumstance | clauses.Subject, Phrases: list{
		"i work", "i start", "i have work", "i've got work", "i have class",
		"i have school", "we work", "i finish", "we finish", "i get off", "i called", "we called", "i'm eating", "im eating",
		"i'm drinking", "im drinking", "i'm watching", "im watching", "i usually", "we usually", "i normally", "we normally",
	}},
	{Role: clauses.Circumstance | clauses.Embedding, Phrases: list{"pretends", "acts like", "looks like a", "believes"}},
	{Role: clauses.Circumstance | clauses.Embedding | clauses.Subject, Phrases: list{"he thinks", "she thinks", "it thinks"}},
	{Role: clauses.Having | clauses.Subject, Phrases: list{"i have", "i've got", "ive got", "we have", "we've got", "i'm at", "we're at"}},
	{Role: clauses.ThirdParty | clauses.Subject, Phrases: list{"he", "she", "hes", "shes", "they", "they're", "she'll", "he'll"}},
	{Role: clauses.ThirdParty | clauses.Light, Phrases: list{"my", "our", "his", "her", "their"}},

	{Role: clauses.Subject, Phrases: list{
		"i", "i'm", "im", "i'd", "i'll", "i've", "we", "we're", "we'd", "we'll", "we've", "its", "it is", "it was", "it'll",
		"thats", "that is", "that'd", "that'll", "theres", "there is", "there are", "there'll", "can you", "could you",
		"do you", "would you",
	}},
	{Role: clauses.Past, Phrases: list{"it was"}},
	{Role: clauses.Subject | clauses.NegatedVerb, Phrases: list{
		"that doesnt", "that does not", "that wont", "that isnt", "it doesnt", "it does not", "it wont", "it isnt",
	}},
	{Role: clauses.Opener, Phrases: list{
		"but", "though", "although", "however", "because", "cos", "cause", "coz", "while", "whereas", "which", "who", "where",
		"when", "what", "whats", "how", "whether", "as long as", "so long as", "provided",
	}},
	{Role: clauses.Opener | clauses.Embedding, Phrases: list{"if you", "if there", "if they", "if so"}},
	{Role: clauses.Opener | clauses.Light, Phrases: list{"just", "then"}},
	{Role: clauses.Conclusion, Phrases: list{"so", "therefore", "in that case", "which means", "that leaves", "which leaves"}},
	{Role: clauses.Embedding, Phrases: list{
		"think", "reckon", "believe", "suppose", "guess", "say", "said", "thought", "sure", "know", "see", "check", "ask",
		"wonder", "wondering", "tell me", "let me know", "find out", "great", "nice", "no way", "no chance", "when",
	}},
	{Role: clauses.Verb, Phrases: list{
		"is", "are", "am", "be", "would", "will", "can", "could", "should", "do", "does", "did", "seem", "sound", "look", "may",
		"has", "become", "gets", "makes", "tastes", "feels",
	}},
	{Role: clauses.Or, Phrases: list{
		"or", "or else", "if not", "otherwise", "failing that", "alternatively", "and or", "or if not", "or failing that",
	}},
	{Role: clauses.And, Phrases: list{"and", "plus", "as well as"}},
	{Role: clauses.Purpose, Phrases: list{"for"}},
	{Role: clauses.Light, Phrases: list{
		"the", "a", "an", "on", "at", "in", "to", "from", "for", "of", "around", "about", "now", "too", "only", "really", "very", "quite",
		"actually", "definitely", "probably", "maybe", "perhaps", "possibly", "sadly", "unfortunately", "honestly", "totally",
		"completely", "absolutely", "a bit", "a little", "way", "far", "much", "some", "any", "either", "this", "that", "it",
		"me", "us", "um", "uh", "er", "erm", "oh", "well", "even", "going to", "gonna", "anymore", "at all", "i'm afraid",
		"im afraid", "morning", "afternoon", "evening", "night", "one",
	}},
	{Role: clauses.Idle | clauses.Subject, Phrases: list{"i'm not working", "im not working", "i dont work", "we're not working"}},
	{Role: clauses.Idle, Phrases: list{
		"cant wait", "cannot wait", "why not", "why dont", "wouldnt mind", "would not mind", "wouldnt say no to", "dont forget",
		"do not forget", "dont worry", "not only", "not just", "cant get enough", "nothing beats", "nothing better",
		"who doesnt", "do you not",
		"night out", "day out", "day off",
		"not to mention", "or not", "or so", "if possible", "if poss", "if i can",
		"if we can", "if i may", "if i could", "no worries", "no rush", "so much", "cant go wrong", "cant beat", "cant resist",
		"dont suppose", "never been", "never tried", "never had", "right away", "straight away", "might as well", "no doubt",
		"not sure", "dont know", "do not know", "no idea", "nothing else", "nothing but", "sorry to", "sorry for", "sorry about",
	}},
}
