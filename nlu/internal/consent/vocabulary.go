package consent

import (
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lang/words"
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

// A vocabulary has the roles of a schema's words, which are in the singular. Inflected verbs are as they are said.
type vocabulary struct {
	*grammar
	roles map[string][]string
}

func (g *grammar) newVocabulary(intent *runtime.Intent, others []*runtime.Service, hasRequest bool) vocabulary {
	v := vocabulary{g, map[string][]string{}}
	v.add(verbWord, g.verbs(intent))
	things := g.things(intent)
	for _, slot := range intent.Slots() {
		v.add(partWord, g.contentWords(g.nameOf(slot)))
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
		said := service.In(g.Tag())
		v.add(serviceWord, g.withRelated(g.contentWords(said.Name+" "+strings.Join(said.Cues, " "))))
		for _, other := range service.Intents {
			v.add(actionWord, g.verbs(other))
			v.add(serviceWord, g.things(other))
		}
		for _, slot := range service.Slots {
			v.add(detailWord, g.withRelated(g.contentWords(g.nameOf(slot))))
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
	if v.Consent.VerbForms != nil {
		roles = v.withExactVerbs(roles, w)
	}
	switch {
	case w.Is(refuses) && slices.Contains(roles, verbWord):
		return []string{refusalWord}
	case w.Is(words.Yes) && v.Consent.VerbForms != nil && slices.Contains(roles, verbWord): // It is in a phrase such as "book it".
		return roles
	case w.Is(words.Everyday) && !w.Is(harmless):
		return nil
	default:
		return roles
	}
}

// withExactVerbs gives a word the roles of a verb only if it is one of its forms, since another ending makes it no order.
func (v vocabulary) withExactVerbs(roles []string, w *words.Word) []string {
	isOfVerb := func(role string) bool { return role == verbWord || role == actionWord }
	roles = slices.DeleteFunc(slices.Clone(roles), isOfVerb)
	for _, role := range v.roles[w.Text] {
		if isOfVerb(role) {
			roles = append(roles, role)
		}
	}
	return roles
}

// things returns the nouns of an intent's name and its service's, and the object of its description.
func (g *grammar) things(intent *runtime.Intent) []string {
	service := intent.Service()
	things := g.contentWords(service.In(g.Tag()).Name)
	for _, cue := range service.Languages[g.Code].Cues { // A translation's cues are its other names for the service.
		things = append(things, g.contentWords(cue)...)
	}
	for _, order := range g.orders(intent) {
		ws := g.Lexicon().Split(nil, strings.Join(order, " "))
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
		said := slot.In(g.Tag())
		topics = append(topics, g.contentWords(g.nameOf(slot)+" "+said.Description)...)
		for _, cue := range said.Cues {
			if !strings.Contains(cue, "_") {
				topics = append(topics, g.contentWords(cue)...)
			}
		}
		if slot.Type == runtime.TypeEnum && !slices.Contains(intent.Slots(), slot) {
			for _, term := range slot.Values {
				topics = append(topics, g.contentWords(term.Name)...)
			}
			for _, term := range slot.Languages[g.Code].Values {
				topics = append(topics, g.contentWords(strings.Join(term.Synonyms, " "))...)
			}
		}
	}
	return g.withRelated(topics)
}

func (g *grammar) withRelated(texts []string) []string {
	all := texts
	for _, group := range g.thesaurus {
		if slices.ContainsFunc(texts, func(text string) bool { return slices.Contains(group, text) }) {
			all = append(all, group...)
		}
	}
	return all
}
