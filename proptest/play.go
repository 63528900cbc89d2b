package proptest

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/leanovate/gopter"
	"github.com/leanovate/gopter/commands"

	"github.com/dstgen/dstgen/runtime"
)

// A watcher checks one dialogue as it is played.
type watcher interface {
	// beforeDeed sees the state that the bot is about to act on.
	beforeDeed(deed, runtime.State) error
	afterTurn(*trial) error
}

// A play is a run of random dialogues, whose rounds are gopter commands.
type play struct {
	start    runtime.State
	watchers func() []watcher // Each dialogue gets its own.
	steer    func(*director)  // It may be nil.
}

const fewestRounds, mostRounds = 6, 20

// run reports a failure to tb, and returns whether there was none.
func (p play) run(tb testing.TB, parameters *gopter.TestParameters) (ok bool) {
	tb.Helper()
	var smallest *player // Each failure that gopter finds is smaller than the last.
	parameters.MinSize, parameters.MaxSize = fewestRounds, mostRounds
	result := commands.Prop(&commands.ProtoCommands{
		InitialStateGen: func(parameters *gopter.GenParameters) *gopter.GenResult {
			return gopter.NewGenResult(&script{play: p, parameters: parameters}, gopter.NoShrinker)
		},
		GenCommandFunc:         func(s commands.State) gopter.Gen { return s.(*script).nextRound() },
		NewSystemUnderTestFunc: func(commands.State) commands.SystemUnderTest { return newPlayer(p.start, p.watchers()) },
		DestroySystemUnderTestFunc: func(sut commands.SystemUnderTest) {
			if sut.(*player).err != nil {
				smallest = sut.(*player)
			}
		},
	}).Check(parameters)
	switch {
	case result.Passed():
	case smallest == nil:
		reportCrash(tb, parameters, result)
	default:
		reportFailure(tb, smallest.err, parameters, result, tellRounds(p.start, smallest.played))
	}
	return result.Passed()
}

// A script is what gopter carries from one command to the next while it generates them.
type script struct {
	play
	parameters *gopter.GenParameters
	director   *director // Gopter makes several scripts for each that it uses, so this comes with the first round.
}

func (*script) String() string { return "a dialogue" }

func (s *script) nextRound() gopter.Gen {
	if s.director == nil {
		s.director = newDirector(newScene(s.parameters.Rng, s.start.Clone()))
		if s.steer != nil {
			s.steer(s.director)
		}
	}
	next := s.director.round()
	return func(*gopter.GenParameters) *gopter.GenResult {
		return gopter.NewGenResult(next, func(v any) gopter.Shrink { return oneByOne(simplerRounds(v.(round))) })
	}
}

// String says little, since the report of a failure has the whole dialogue.
func (round) String() string { return "a round" }

func (round) PreCondition(commands.State) bool { return true }

func (round) NextState(s commands.State) commands.State { return s }

func (r round) Run(sut commands.SystemUnderTest) commands.Result { return sut.(*player).survives(r) }

func (round) PostCondition(_ commands.State, result commands.Result) *gopter.PropResult {
	return gopter.NewPropResult(result.(bool), "")
}

// A player plays the rounds of one dialogue to its watchers, until one of them objects.
type player struct {
	at       *trial
	watchers []watcher
	calls    callLog
	played   []round
	err      error
}

func newPlayer(start runtime.State, watchers []watcher) *player {
	at := &trial{before: start.Clone(), after: start.Clone(), scratch: start.Clone(), slots: allSlots(start.Schema())}
	return &player{at: at, watchers: watchers}
}

func (p *player) survives(r round) (ok bool) {
	if p.err != nil {
		return false
	}
	defer func() {
		if reason := recover(); reason != nil {
			p.err = fmt.Errorf("panic: %v", reason)
		}
	}()
	p.played = append(p.played, r)
	p.err = p.play(r)
	return p.err == nil
}

func (p *player) play(r round) error {
	for _, m := range r.bot {
		d := p.calls.deedOf(m, p.at.after)
		for _, w := range p.watchers {
			if err := w.beforeDeed(d, p.at.after); err != nil {
				return err
			}
		}
		if err := d.apply(p.at.after); err != nil {
			return violation("a valid act is accepted", err)
		}
	}
	if err := p.hear(r); err != nil {
		return err
	}
	for _, w := range p.watchers {
		if err := w.afterTurn(p.at); err != nil {
			return err
		}
	}
	return nil
}

// hear applies the user's turn, with and without asking for its changes.
func (p *player) hear(r round) error {
	at := p.at
	at.before.CopyFrom(at.after)
	explained := at.copyOf(at.before)
	changes, err := explained.UpdateWithChanges(r.user...)
	if err := errors.Join(err, at.after.Update(r.user...)); err != nil {
		return violation("a valid act is accepted", err)
	}
	if !explained.Equal(at.after) {
		return violation("asking for the changes makes no difference", fmt.Errorf("the state is then %s", explained))
	}
	at.said, at.changes, at.isProbed = slices.Clip(r.user), changes, r.isProbed
	return nil
}
