package words

import (
	"strings"
	"sync"
)

// A Class is a set of the parts that a word can play.
type Class uint64

// The classes.
const (
	// From how the word is written:
	Digits Class = 1 << iota
	Capital
	Opening    // it starts a sentence
	Questioned // its sentence ends in a question mark

	// From the tables:
	Yes
	Approval
	No
	Not
	Amend   // "actually"
	Closing // "thanks", "that's all"
	DontCare
	DontKnow
	Any
	Other // "something else"
	Cancel
	Wh
	Auxiliary
	Tell // "give me"
	Whether
	Suggest // "how about"
	Want
	Transact
	Search
	Same
	There
	Subject // what a question about a result starts with
	Definite
	Toward // it makes "the hotel" a place, and not the topic
	Filler // it may stand between a cue and its value
	And
	But
	Common
	Retry
	Pause // "hang on"
	Idiom // its number counts nothing

	// Everyday words are no value unless something says so.
	Everyday = ^(Yes - 1)
)

var abbreviations = map[string]bool{"dr": true, "mr": true, "mrs": true, "ms": true, "st": true, "vs": true, "jr": true, "mt": true}

var phrases = []struct {
	class Class
	list  string
}{
	{Yes, `yes, yeah, yea, yep, yup, ya, yah, aye, sure, correct, exactly, absolutely, definitely, certainly, indeed, affirmative,
		confirm, confirmed, agreed, agree, of course, go ahead, please do, do it, do that, do so, proceed, why not, you got it, you bet,
		got it, thats right, that is right, is right, you are right, you're right, all right, alright, right, ok, okay, kay, spot on, thats it, that is it`},
	{Approval, `good, great, fine, perfect, perfectly, excellent, wonderful, awesome, fantastic, lovely, cool, nice, super, terrific, brilliant,
		amazing, ideal, acceptable, interesting, suitable, suits, suit, works, work, will do, that'll do, sounds, sound, good choice, great choice, good pick, good idea, like that, like it, like this,
		love it, love that, take it, take that, go with, not bad, not too bad, no problem, no worries, no problems, happy with`},
	{Approval | Idiom, `the one, that one, this one`},
	{Retry, `try again, try it again, try that again, retry, once more`},
	{Pause, `hang on, hold on, one sec, just a sec, just a second, just a moment, let me check, let me look, let me see, let me find, let me think, one second, one moment`},
	{Idiom, `one way, one of, which one, no one, one more, one thing, one second, one moment`},
	{No, `no, nope, nah, naw, negative, absolutely not, definitely not, certainly not, of course not, wrong, incorrect, not really, not now, not right now, not yet, not just yet, not at the moment,
		not at this, not today, not quite, not right, not correct, not exactly, isnt right, isnt correct, maybe later, later, another time, no way, hold off, no need, nothing`},
	{Not, `not, dont, doesnt, didnt, isnt, arent, wont, cant, cannot, shouldnt, wouldnt, never, without, non, instead of, rather than,
		nothing too, other than, except, anything but, neither, nor`},
	{Amend, `actually, instead, change, changed, switch, make it, make that, wait, rather, meant, i mean, mistake, second thought, oops, hold on`},
	{Closing, `thanks, thank, thank you, thx, cheers, appreciate, appreciated, bye, goodbye, thats all, that is all, will be all, that'll be all, all i need,
		all i needed, all for now, nothing else, nothing more`},
	{DontCare, `dont care, do not care, dont really care, do not really care, doesnt matter, does not matter, doesnt really matter, does not really matter,
		dont matter, no matter, dont mind, do not mind, no preference, no particular, no specific, not have a preference, dont have a preference, dont have any preference,
		dont really have a preference, not have any preference, dont have a particular, dont have a specific, not important, isnt important, unimportant, irrelevant,
		not an issue, isnt an issue, not a concern, no object, not picky, not too picky, not particular, not fussy, not fussed, not concerned, not worried,
		whatever, whichever, wherever, whenever, regardless, surprise me, up to you, you choose, you pick, makes no difference, open to, flexible on, flexible about, flexible with`},
	{DontKnow, `dont know, do not know, dunno, no idea, no clue, not sure, unsure, cant remember, dont remember, do not remember, cant recall,
		i forget, i forgot, havent decided, not decided`},
	{Any, `any, either, anything, anywhere, anytime, anyone`},
	{Other, `else, other, others, another, different, alternative, alternatives, alternate, any more, some more, more options, more choices, keep looking, again, besides`},
	{Cancel, `cancel, never mind, forget it, forget about, forget that, call it off, call off, abort, stop it, stop that`},
	{Wh, `what, whats, which, where, wheres, when, whens, who, whos, whom, how, hows`},
	{Auxiliary, `is, are, does, do, did, was, will, would, can, could, has, have, may, should`},
	{Tell, `tell, give, provide, know, send me, get me the, get me their, get the, get their, have the, have their, need the, need their, need its, like the, like their, want the, want their, find out, wondering`},
	{Whether, `if, whether`},
	{Suggest, `how about, what about, what if`},
	{Want, `want, wanted, wanna, need, needs, needed, like, love, wish, prefer, hoping, hope, plan, planning, trying, interested, able, ready, require, must`},
	{Transact, `book, booking, reserve, reserving, reservation, reservations, buy, buying, purchase, purchasing, order, schedule, arrange, set up`},
	{Search, `find, finding, search, searching, look, looking, lookup, browse, discover, explore, locate, recommend, suggest, seeking, information, info`},
	{Same, `same`},
	{There, `there`},
	{Subject, `it, they, he, she, this, that, these, those, the, their, its`},
	{Definite, `the, my, our, that, this`},
	{Toward, `to, from, as, near, at, by, leave, leaving, depart, departing, between, reach, after, before, around`},
	{Filler, `the, a, an, on, at, around, about, approximately, roughly, my, our, is, be, of, just, only, please, sometime`},
	{And, `and, also, plus, then, as well as, or`},
	{But, `but, though, however, although, so, because`},
	{Common, `i, i'm, im, i'd, i'll, i've, me, myself, alone, we, we're, we'd, we'll, us, you, you're, your, them, they're, him, her, his, thats, theres, lets, let, am, were, been, being, had,
		in, for, with, into, onto, out, up, down, off, over, through, than, too, very, really, quite, pretty, much, many, more, most, less, some, something, someone, somewhere,
		all, both, each, every, such, one, ones, now, here, well, oh, sorry, um, uh, hmm, hi, hello, hey, maybe, perhaps, possible, possibly, preferably, still, yet, even, first, next, last,
		help, get, getting, go, going, come, coming, make, making, take, taking, see, show, check, try, use, say, said, think, guess, feel, keep, put, set, add, pay, pick, start,
		visit, stay, eat, dine, watch, listen, hear, play, travel, arrive, arriving, commute, starting, beginning, staying, including, return, fly, ride, drive, meet, head, call, ask, choose, select, rent, send, bring, spend, move,
		thing, place, way, time, day, date, kind, type, sort, name, option, people, person, town, city, area, part, number, available, particular, specific, certain, best, new, while, during`},
}

type entry struct {
	phrase string
	class  Class
}

var english = sync.OnceValue(func() *Trie[entry] {
	t := new(Trie[entry])
	for _, group := range phrases {
		for phrase := range strings.SplitSeq(group.list, ",") {
			e := t.At(phrase)
			e.phrase, e.class = strings.TrimSpace(phrase), e.class|group.class
		}
	}
	return t
})
