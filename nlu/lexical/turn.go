package lexical

import (
	"slices"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/runtime"
)

// A turn is the work on one utterance. Its slices are reused.
type turn struct {
	*index
	nlu.Input
	result nlu.Result
	isCut  bool // its end wasn't read

	words      []words.Word
	hits       []hit // by their start
	mentions   []mention
	candidates []candidate
	topics     []*service // of each word; nil if there is none
	taken      []bool     // of each word: it is part of a value that was used

	asked, confirming []*runtime.Slot
	question          question
	offer             *runtime.Service // whose offer stands
}

// A question says what else the bot has just asked.
type question struct {
	offers, offersIntent, confirmsIntent bool
	change                               *runtime.Intent // "What shall I change?"
}

// A span is a run of words.
type span struct{ start, end int }

func (s span) size() int            { return s.end - s.start }
func (s span) overlaps(t span) bool { return s.start < t.end && t.start < s.end }
func (s span) contains(t span) bool { return s.start <= t.start && t.end <= s.end }

// A hit is a phrase of the index in the utterance.
type hit struct {
	span
	*meaning
}

// mostWords are read of an utterance, since weighing them takes more than linear time.
const mostWords = 256

func (t *turn) read() nlu.Result {
	t.words = words.Split(t.words, t.Text)
	if len(t.words) > mostWords {
		t.isCut = true
		t.reject(nil, errTooManyWords)
		t.words, t.Text = t.words[:mostWords], t.Text[:t.words[mostWords-1].End]
	}
	t.taken = append(t.taken, make([]bool, len(t.words))...)
	t.recallQuestions()
	if t.readWholeAnswer() {
		return t.result
	}
	t.findPhrases()
	t.findMentions()
	t.weighMentions()
	t.findTopics()
	t.fillSlots()
	t.readNamedSlots()
	t.readIndifference()
	t.readIntents()
	t.readThere()
	t.readBareAnswer()
	t.readYesOrNo()
	return t.result
}

func (t *turn) reset() {
	clear(t.words) // let go of the user's text
	*t = turn{
		words: t.words[:0], hits: t.hits[:0], mentions: t.mentions[:0], candidates: t.candidates[:0],
		topics: t.topics[:0], taken: t.taken[:0], asked: t.asked[:0], confirming: t.confirming[:0],
	}
}

func (t *turn) recallQuestions() {
	for act := range t.State.Pending() {
		switch act.Kind() {
		case runtime.SystemAsk:
			t.asked = append(t.asked, act.Slot())
		case runtime.SystemConfirm:
			t.confirming = append(t.confirming, act.Slot())
		case runtime.SystemOffer:
			t.question.offers = true
		case runtime.SystemOfferIntent:
			t.question.offersIntent = true
		case runtime.SystemConfirmIntent:
			t.question.confirmsIntent = true
		case runtime.SystemAskChange:
			t.question.change = act.Intent()
		}
	}
	for act := range t.State.StandingOffer() {
		t.offer = act.Slot().Service()
	}
}

func (t *turn) findPhrases() {
	for i := range t.words {
		for end, m := range t.phrases.Matches(t.words, i) {
			t.hits = append(t.hits, hit{span{i, end}, m})
		}
		w := &t.words[i]
		if len(w.Text) < shortestTypo || w.Is(words.Everyday|words.Capital) || len(t.hits) > 0 && t.hits[len(t.hits)-1].end > i {
			continue
		}
		for _, c := range t.longCues[w.Text[0]] {
			if len(c.values) == 0 && spelling.IsTypo([]byte(w.Text), c.word) {
				t.hits = append(t.hits, hit{span{i, i + 1}, c.meaning})
				break
			}
		}
	}
}

// inScope reports whether the turn may be about a service.
func (t *turn) inScope(s *service) bool {
	return len(t.Services) == 0 || slices.Contains(t.Services, s.Service)
}

func (t *turn) wasAsked(s *slot) bool { return slices.Contains(t.asked, s.Slot) }

func (t *turn) add(h runtime.Hypothesis) { t.result.Hypotheses = append(t.result.Hypotheses, h) }

func (t *turn) reject(slot *runtime.Slot, err error) {
	if t.result.Rejected = append(t.result.Rejected, nlu.Rejection{Slot: slot, Err: err}); slot != nil {
		t.add(slot.Unclear())
	}
}

// has reports whether the result so far has a hypothesis of one of some kinds.
func (t *turn) has(kinds ...runtime.UserKind) bool {
	return slices.ContainsFunc(t.result.Hypotheses, func(h runtime.Hypothesis) bool { return slices.Contains(kinds, h.Kind()) })
}

// isSettled reports whether the result so far says something of a slot, other than a denial.
func (t *turn) isSettled(slot *runtime.Slot) bool {
	return slices.ContainsFunc(t.result.Hypotheses, func(h runtime.Hypothesis) bool { return h.Slot() == slot && h.Kind() != runtime.UserDeny })
}

// is reports whether there is a word at i, with one of some classes.
func (t *turn) is(i int, c words.Class) bool { return i >= 0 && i < len(t.words) && t.words[i].Is(c) }

func (t *turn) any(s span, c words.Class) bool {
	return slices.ContainsFunc(t.words[s.start:s.end], func(w words.Word) bool { return w.Is(c) })
}

func (t *turn) all(s span, c words.Class) bool {
	return !slices.ContainsFunc(t.words[s.start:s.end], func(w words.Word) bool { return !w.Is(c) })
}

func (t *turn) whole() span { return span{0, len(t.words)} }

func (t *turn) text(s span) string { return t.Text[t.words[s.start].Start:t.words[s.end-1].End] }

func (t *turn) inOneClause(i, j int) bool {
	return min(i, j) >= 0 && max(i, j) < len(t.words) && t.words[i].Clause == t.words[j].Clause
}

func (t *turn) sentence(i int) span {
	return t.around(i, func(j int) bool { return t.words[j].Sentence == t.words[i].Sentence })
}

// clause also ends at "but".
func (t *turn) clause(i int) span {
	return t.around(i, func(j int) bool { return t.inOneClause(i, j) && !t.is(j, words.But) })
}

func (t *turn) around(i int, belongs func(int) bool) span {
	s := span{i, i + 1}
	for s.start > 0 && belongs(s.start-1) {
		s.start--
	}
	for s.end < len(t.words) && belongs(s.end) {
		s.end++
	}
	return s
}
