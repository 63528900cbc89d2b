package main

import (
	"context"
	"flag"
	"slices"

	"github.com/dstgen/dstgen/eval"
	"github.com/dstgen/dstgen/internal/cli"
)

var scoreCommand = cli.Command{
	Name:      "score",
	Summary:   "Score a system's MultiWOZ responses: inform, success and BLEU",
	Arguments: "PREDICTIONS",
	Example: "dst score --goals goals.json --booked booked_domains.json " +
		"--references references.json --db db predictions.json",
	Flags: func(flags *flag.FlagSet) cli.Action {
		s := &scoring{}
		flags.StringVar(&s.options.Goals, "goals", "", "the `FILE` of each dialogue's goal")
		flags.StringVar(&s.options.Booked, "booked", "", "the `FILE` of the domains booked at each turn")
		flags.StringVar(&s.options.References, "references", "", "the `FILE` of reference responses, for BLEU")
		flags.StringVar(&s.options.DB, "db", "", "the `DIR` of MultiWOZ's venue database")
		flags.StringVar(&s.options.States, "states", "",
			"the `FILE` of gold states, for predictions that lack their own")
		s.output.declare(flags)
		return s.run
	},
}

type scoring struct {
	options eval.ResponseOptions
	output  output
}

func (s *scoring) run(streams cli.Streams, paths []string) error {
	o := s.options
	if slices.Contains([]string{o.Goals, o.Booked, o.References, o.DB}, "") {
		return cli.UsageError("give --goals, --booked, --references and --db")
	}
	if len(paths) != 1 {
		return cli.UsageError("name one file of predictions")
	}
	inputs := []string{paths[0], o.Goals, o.Booked, o.References, o.States}
	if err := refuseOverwrite([]string{s.output.html}, inputs); err != nil {
		return err
	}
	report, err := eval.ScoreResponses(context.Background(), paths[0], s.options)
	if err != nil {
		return err
	}
	return s.output.write(streams, report)
}
