// Train writes the weights of the lexical front end, from the public training sets. The same
// data and code always give the same files. Run it from the module's root:
//
//	go run ./internal/cmd/train [-data DIR] [-only SUBJECTS] [-without SET,...]
package main

import (
	"context"
	"flag"
	"fmt"
	"log"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/dstgen/dstgen/internal/lesson"
	"github.com/dstgen/dstgen/internal/linear"
)

const weightsFolder = "internal/lang/en/weights"

// settings has those of each subject. They were chosen on the dev sets.
var settings = [lesson.SubjectCount]linear.Settings{
	lesson.Edges:  {Passes: 3, Rate: 0.3, Decay: 0.002, LeastUses: 3, MostWeights: 70_000, WithoutValue: 0.5},
	lesson.Values: {Passes: 4, Rate: 0.15, Decay: 0.004, LeastUses: 3, MostWeights: 150_000, WithoutSchema: 0.4, WithoutValue: 0.4},
	lesson.Acts:   {Passes: 4, Rate: 0.2, Decay: 0.004, LeastUses: 3, MostWeights: 150_000, WithoutSchema: 0.25},
}

func main() {
	log.SetFlags(log.Ltime)
	data := flag.String("data", "../shared/data", "the `DIR` with the data sets")
	only := flag.String("only", "edges,values,acts", "the `SUBJECTS` to train")
	without := flag.String("without", "", "the `SETS` to leave out, to measure on one that is unseen: sgd, multiwoz, woz, restaurants8k")
	flag.Parse()
	if err := run(*data, strings.Split(*only, ","), strings.Split(*without, ",")); err != nil {
		log.Fatal(err)
	}
}

func run(data string, subjects, without []string) error {
	sets, err := readSets(data, without)
	if err != nil {
		return err
	}
	var models lesson.Models
	for subject := range lesson.SubjectCount {
		path := filepath.Join(weightsFolder, subject.String()+".bin")
		if slices.Contains(subjects, subject.String()) {
			err = trainTo(path, sets, subject, &models)
		}
		if err != nil {
			return err
		}
		models[subject], err = readModel(path)
		if err != nil {
			return err
		}
	}
	return nil
}

func trainTo(path string, sets []*set, subject lesson.Subject, models *lesson.Models) error {
	weights, err := train(sets, subject, models)
	if err != nil {
		return err
	}
	return os.WriteFile(path, weights, 0o666)
}

func readModel(path string) (*linear.Model, error) {
	data, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	return linear.Decode(data)
}

// train returns the stored form of one subject's weights. The models are those of the subjects before it.
func train(sets []*set, subject lesson.Subject, models *lesson.Models) ([]byte, error) {
	trainer := linear.NewTrainer(settings[subject])
	for _, s := range sets {
		s.Lesson.Subject, s.Lesson.Models = subject, models
		if err := s.teach(trainer); err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
	}
	log.Printf("%s: %d examples", subject, trainer.Len())
	weights := linear.Encode(trainer.Train()[0])
	log.Printf("%s: %d bytes", subject, len(weights))
	return weights, nil
}

// teach adds the set's examples in the order of its dialogues, while the next ones are being played.
func (s *set) teach(trainer *linear.Trainer) error {
	const batch = 100 // dialogues
	batches := make(chan []linear.Example, 1)
	var err error
	go func() {
		defer close(batches)
		for dialogues := range slices.Chunk(s.dialogues, batch) {
			var all, examples []linear.Example
			for _, d := range dialogues {
				examples, err = s.Examples(context.Background(), d)
				if err != nil {
					return
				}
				all = append(all, examples...)
			}
			batches <- all
		}
	}()
	for examples := range batches {
		for _, example := range slices.Repeat(examples, s.weight) {
			trainer.Add(example)
		}
	}
	return err
}
