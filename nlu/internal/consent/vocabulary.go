package consent

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
	"github.com/dstgen/dstgen/internal/text/spelling"
	"github.com/dstgen/dstgen/runtime"
)

// The roles of a schema's words. [lang.ConsentWords] explains them.
const (
	verbWord    = "$verb"
	refusalWord = "$refusal"
	thingWord   = "$thing"
	itemWord    = "$item"
	partWord    = "$part"
	topicWord   = "$topic"
	serviceWord = "$service"
	actionWord  = "$action"
	detailWord  = "$detail"
)

// A vocabulary has the roles of a schema's words, which are in the singular.
type vocabulary struct {
	*grammar
	roles map[string][]string
}

func (g *grammar) newVocabulary(intent *runtime.Intent, others []*runtime.Service, hasRequest bool) vocabulary {
	v := vocabulary{g, map[string][]string{}}
	v.add(verbWord, g.verbs(intent))
	things := g.things(intent)
	for _, slot := range intent.Slots() {
		v.add(partWord, g.contentWords(ownName(slot)))
		if slot.MaxItems > 0 { // "The pizza" is what was read back, but "a pizza" is one more.
			nouns := g.withRelated(g.nouns(slot))
			v.add(itemWord, nouns)
			things = slices.DeleteFunc(things, func(thing string) bool { return slices.Contains(nouns, thing) })
		}
	}
	v.add(thingWord, things)
	if hasRequest {
		v.add(topicWord, g.topics(intent))
	}
	for _, service := range others {
		v.add(serviceWord, g.withRelated(g.contentWords(service.Name+" "+strings.Join(service.Cues, " "))))
		for _, other := range service.Intents {
			v.add(actionWord, g.verbs(other))
			v.add(serviceWord, g.things(other))
		}
		for _, slot := range service.Slots {
			v.add(detailWord, g.withRelated(g.contentWords(ownName(slot))))
		}
	}
	return v
}

func (v vocabulary) add(role string, texts []string) {
	for _, text := range texts {
		if !slices.Contains(v.roles[text], role) {
			v.roles[text] = append(v.roles[text], role)
		}
	}
}

// rolesOf gives no role to a word such as "if" or "not", which a description or a cue may well have.
func (v vocabulary) rolesOf(w *words.Word) []string {
	const (
		harmless = words.Common | words.Transact | words.Search | words.Tell | words.Approval
		refuses  = words.Cancel | words.Amend | words.No
	)
	roles := v.roles[v.Schemas.Singular(w.Text)]
	switch {
	case w.Is(refuses) && slices.Contains(roles, verbWord):
		return []string{refusalWord}
	case w.Is(words.Everyday) && !w.Is(harmless):
		return nil
	default:
		return roles
	}
}

// verbs returns the words that an intent's name and its description start with, and those that stand for them.
func (g *grammar) verbs(intent *runtime.Intent) (verbs []string) {
	for _, text := range []string{intent.Name, intent.Description} {
		ws := lowerWords(text)
		if len(ws) == 0 || g.isEmptyWord(ws[0]) && len(g.verbGroups(ws[0])) == 0 {
			continue
		}
		verb := g.Schemas.Singular(ws[0])
		verbs = append(append(verbs, verb), g.verbGroups(verb)...)
	}
	return verbs
}

func (g *grammar) verbGroups(verb string) (verbs []string) {
	for _, group := range g.Consent.Verbs {
		if slices.Contains(group, verb) {
			verbs = append(verbs, group...)
		}
	}
	return verbs
}

// things returns the nouns of an intent's name and its service's, and the object of its description.
func (g *grammar) things(intent *runtime.Intent) []string {
	things := g.contentWords(intent.Service().Name)
	for _, text := range []string{intent.Name, intent.Description} {
		ws := g.Lexicon().Split(nil, strings.Join(lowerWords(text), " "))
		for i := 1; i < len(ws); i++ {
			if !g.isEmptyWord(ws[i].Text) {
				things = append(things, g.Schemas.Singular(ws[i].Text))
			} else if i > 1 {
				break
			}
		}
	}
	return g.withRelated(things)
}

// topics returns the words that a question about an intent's service can have. The values
// of its arguments are none of them, since "is it Saturday?" doubts the read-back.
func (g *grammar) topics(intent *runtime.Intent) (topics []string) {
	for _, slot := range intent.Service().Slots {
		topics = append(topics, g.contentWords(ownName(slot)+" "+slot.Description)...)
		for _, cue := range slot.Cues {
			if !strings.Contains(cue, "_") {
				topics = append(topics, g.contentWords(cue)...)
			}
		}
		if slot.Type == runtime.TypeEnum && !slices.Contains(intent.Slots(), slot) {
			for _, term := range slot.Values {
				topics = append(topics, g.contentWords(term.Name)...)
			}
		}
	}
	return g.withRelated(topics)
}

func (g *grammar) withRelated(texts []string) []string {
	all := texts
	for _, group := range g.Schemas.Thesaurus {
		if slices.ContainsFunc(texts, func(text string) bool { return slices.Contains(group, text) }) {
			all = append(all, group...)
		}
	}
	return all
}

// contentWords returns the words that carry the meaning of a name or a description, in the singular.
func (g *grammar) contentWords(text string) []string {
	ws := slices.DeleteFunc(lowerWords(text), g.isEmptyWord)
	for i := range ws {
		ws[i] = g.Schemas.Singular(ws[i])
	}
	return ws
}

func (g *grammar) isEmptyWord(word string) bool {
	isNumber := strings.ContainsAny(word, "0123456789")
	return len(word) <= 1 || isNumber || slices.Contains(g.Schemas.EmptyWords, word)
}

func lowerWords(text string) []string {
	ws := spelling.Words(text)
	for i := range ws {
		ws[i] = spelling.Fold(ws[i])
	}
	return ws
}

func ownName(slot *runtime.Slot) string {
	return strings.TrimPrefix(slot.Key(), slot.Service().Name+"-")
}
