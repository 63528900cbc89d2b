package linear

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"
)

// An Example is a decision whose right options are known. Any of them will do.
type Example struct{ Options []Option }

// An Option is one of an example's.
type Option struct {
	Features []Feature
	Group    int
	IsRight  bool
}

// Settings say how to train.
type Settings struct {
	Passes      int
	Rate        float32 // It is AdaGrad's, which shrinks for a feature as that is used.
	Decay       float32 // Each use of a weight pulls it towards 0 by this share.
	LeastUses   int     // A feature that has fewer gets no weight.
	MostWeights int

	// Each use of an example leaves out its features of a sort with these chances. The
	// others then learn to do without them, as they must for a new schema or a new value.
	WithoutSchema, WithoutValue float32

	// Base, if set, has weights that stay as they are. Each group then learns its own on top of them.
	Base *Model
}

// A Trainer gathers examples, and finds the weights under which their right options are likeliest.
type Trainer struct {
	settings Settings
	numbers  map[key]int32
	keys     []key
	uses     []int32
	examples [][]option
}

// A key names one weight.
type key struct {
	feature Feature
	group   int32
}

// An option has its features as their numbers, shifted to leave room for their sorts.
type option struct {
	features []int32
	base     float32
	isRight  bool
}

const sortBits = 2

// NewTrainer returns a trainer that has no examples.
func NewTrainer(settings Settings) *Trainer {
	return &Trainer{settings: settings, numbers: map[key]int32{}}
}

// Add adds an example, unless it has nothing to teach since none or all of its options are right.
func (t *Trainer) Add(e Example) {
	isRight, isWrong := func(o Option) bool { return o.IsRight }, func(o Option) bool { return !o.IsRight }
	if !slices.ContainsFunc(e.Options, isRight) || !slices.ContainsFunc(e.Options, isWrong) {
		return
	}
	options := make([]option, len(e.Options))
	for i, from := range e.Options {
		options[i] = option{features: make([]int32, len(from.Features)), isRight: from.IsRight}
		for j, f := range from.Features {
			options[i].features[j] = t.number(f, from.Group)<<sortBits | int32(f.sort())
			options[i].base += t.settings.Base.Weight(f)
		}
	}
	t.examples = append(t.examples, options)
}

func (t *Trainer) number(f Feature, group int) int32 {
	k := key{feature: f}
	if t.settings.Base != nil {
		k.group = int32(group)
	}
	n, ok := t.numbers[k]
	if !ok {
		n = int32(len(t.keys))
		t.numbers[k], t.keys, t.uses = n, append(t.keys, k), append(t.uses, 0)
	}
	t.uses[n]++
	return n
}

// Len returns the number of examples.
func (t *Trainer) Len() int { return len(t.examples) }

// A parameter is a weight in training.
type parameter struct {
	weight  float32
	squares float32 // It is the sum of the squares of the weight's gradients, and negative if it is left out.
}

// Train returns the weights of each group. Without a base, they are all in group 0. The
// result depends only on the examples and their order.
func (t *Trainer) Train() map[int]map[Feature]float32 {
	const leftOut, firstSquares = -1, 1
	parameters := make([]parameter, len(t.keys))
	for i, uses := range t.uses {
		parameters[i].squares = firstSquares
		if int(uses) < t.settings.LeastUses {
			parameters[i].squares = leftOut
		}
	}
	random := rand.New(rand.NewPCG(1, 1))
	for pass := range t.settings.Passes {
		if pass == t.settings.Passes-1 { // The weights that stay have one pass in which to make up for the rest.
			for _, i := range t.leastUseful(parameters) {
				parameters[i] = parameter{squares: leftOut}
			}
		}
		t.pass(parameters, random)
	}
	groups := map[int]map[Feature]float32{}
	for i, k := range t.keys {
		if groups[int(k.group)] == nil {
			groups[int(k.group)] = map[Feature]float32{}
		}
		if weight := parameters[i].weight; weight != 0 {
			groups[int(k.group)][k.feature] = weight
		}
	}
	return groups
}

// leastUseful returns the parameters that there is no room for.
func (t *Trainer) leastUseful(parameters []parameter) []int {
	order := make([]int, len(parameters))
	for i := range order {
		order[i] = i
	}
	use := func(i int) float32 { return parameters[i].weight * parameters[i].weight * parameters[i].squares }
	slices.SortFunc(order, func(a, b int) int { return cmp.Or(cmp.Compare(use(b), use(a)), a-b) })
	return order[min(t.settings.MostWeights, len(order)):]
}

func (t *Trainer) pass(parameters []parameter, random *rand.Rand) {
	var chances []float32
	for _, i := range random.Perm(len(t.examples)) {
		var hidden int32
		if random.Float32() < t.settings.WithoutSchema {
			hidden |= int32(OfSchema)
		}
		if random.Float32() < t.settings.WithoutValue {
			hidden |= int32(OfValue)
		}
		chances = chances[:0]
		for _, o := range t.examples[i] {
			chances = append(chances, o.score(parameters, hidden))
		}
		softmax(chances)
		t.learn(t.examples[i], chances, parameters, hidden)
	}
}

func (o *option) score(parameters []parameter, hidden int32) float32 {
	score := o.base
	for _, f := range o.features {
		if f&hidden == 0 {
			score += parameters[f>>sortBits].weight
		}
	}
	return score
}

// learn takes one step towards giving the right options all the chance, in the shares that they have of it now.
func (t *Trainer) learn(options []option, chances []float32, parameters []parameter, hidden int32) {
	const tiny, negligible = 1e-20, 0.002
	right := float32(tiny)
	for i := range options {
		if options[i].isRight {
			right += chances[i]
		}
	}
	for i := range options {
		gradient := -chances[i]
		if options[i].isRight {
			gradient += chances[i] / right
		}
		if gradient > -negligible && gradient < negligible {
			continue
		}
		for _, f := range options[i].features {
			if p := &parameters[f>>sortBits]; f&hidden == 0 && p.squares > 0 {
				p.step(gradient, &t.settings)
			}
		}
	}
}

// step converts each product, so that no processor fuses it with a sum and rounds differently.
func (p *parameter) step(gradient float32, settings *Settings) {
	p.squares += float32(gradient * gradient)
	pull := gradient - float32(settings.Decay*p.weight)
	p.weight += settings.Rate * pull / float32(math.Sqrt(float64(p.squares)))
}
