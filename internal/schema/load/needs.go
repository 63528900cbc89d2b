package load

import (
	"strings"

	"github.com/dstgen/dstgen/internal/schema/sequence"
	"github.com/dstgen/dstgen/internal/text/spelling"
)

// setNeeds checks each intent's needs, once all the intents are known.
func (c *checker) setNeeds(schema *Schema) {
	keys := newDirectory("intent", "the schema")
	var intents []*Intent
	serviceOf := map[*Intent]*Service{}
	for _, service := range schema.Services {
		for _, intent := range service.Intents {
			keys.add(service.Name + "-" + intent.Name)
			intents = append(intents, intent)
			serviceOf[intent] = service
		}
	}
	needed := map[*Intent]*Intent{}
	for _, intent := range intents {
		name := c.needs[intent]
		if !name.Present() {
			continue
		}
		i, ok := keys.lookup(serviceOf[intent].Name + "-" + name.Value)
		if !ok {
			i, ok = keys.lookup(name.Value)
		}
		if !ok {
			advice := c.adviseNeed(schema, serviceOf[intent], name.Value)
			c.Add(name.Pos, "the schema has no intent %s: %s", spelling.Quote(name.Value), advice)
			continue
		}
		needed[intent], intent.Needs = intents[i], keys.names[i]
	}
	counts, isCounted := map[*Service]int{}, map[*Intent]bool{}
	for _, intent := range intents {
		other := needed[intent]
		if other == nil {
			continue
		}
		c.checkChain(intent, needed)
		if !isCounted[other] {
			isCounted[other] = true
			counts[serviceOf[other]]++
		}
		if service := serviceOf[other]; counts[service] > sequence.MaxNeeded {
			c.Add(c.needs[intent].Pos, "others may need at most %d intents of the service %s: remove some needs, or split the service",
				sequence.MaxNeeded, spelling.Quote(service.Name))
			return
		}
	}
}

// adviseNeed suggests an intent as its author would write it: one of the same service by its name, and any other by its key.
func (c *checker) adviseNeed(schema *Schema, own *Service, name string) string {
	if len(c.Faults) >= mostAdvice {
		return "correct the name"
	}
	var names []string
	for _, service := range schema.Services {
		for _, intent := range service.Intents {
			switch key := service.Name + "-" + intent.Name; {
			case intent.Name == name:
				return "for one of another service, write " + spelling.Quote(key)
			case service == own && !strings.HasPrefix(name, own.Name+"-"):
				names = append(names, intent.Name)
			default:
				names = append(names, key)
			}
		}
	}
	return spelling.Advice(name, names)
}

func (c *checker) checkChain(intent *Intent, needed map[*Intent]*Intent) {
	earlier := needed[intent]
	for range sequence.MaxChain {
		if earlier == intent {
			c.Add(c.needs[intent].Pos, "by way of needs, %s has to succeed before itself: remove one of them", spelling.Quote(intent.Name))
			return
		}
		earlier = needed[earlier]
	}
	if earlier != nil {
		c.Add(c.needs[intent].Pos, "needs leads from %s in a circle, or through more than %d intents: remove one of them",
			spelling.Quote(intent.Name), sequence.MaxChain)
	}
}
