package main

import (
	"encoding/json"
	"errors"
	"flag"
	"fmt"
	"os"
	"strings"
	"time"

	"github.com/dstgen/dstgen/internal/cli"
	"github.com/dstgen/dstgen/nlu"
	"github.com/dstgen/dstgen/nlu/llm"
	"github.com/dstgen/dstgen/nlu/llm/openai"
)

// modelKeyVariable is dst's own, so that a key for one provider is never sent to another.
const modelKeyVariable = "DST_MODEL_KEY"

const defaultModelTimeout = 30 * time.Second

type modelFlags struct {
	name, url, cache string
	fields           map[string]any
	timeout          time.Duration
	cascades         bool
	isSmall          bool

	usage modelUsage
}

func (m *modelFlags) declare(flags *flag.FlagSet) {
	flags.StringVar(&m.name, "model", "", "read text with the language model of this `NAME`; its key comes from $"+modelKeyVariable)
	flags.StringVar(&m.url, "model-url", "", "the model's base `URL`, such as http://localhost:8081/v1")
	flags.Func("model-field", "set a field of each request, as `NAME=JSON`; null removes it", m.setField)
	flags.DurationVar(&m.timeout, "model-timeout", defaultModelTimeout, "give up on a turn's reading after `DURATION`, by default 30s")
	flags.StringVar(&m.cache, "model-cache", "", "keep the model's replies in `FOLDER`, and use them again")
	flags.BoolVar(&m.isSmall, "model-small", false, "give the model worked examples, and leave out what it makes up")
	flags.BoolVar(&m.cascades, "cascade", false, "ask the model only if the lexical front end leaves words unread")
}

func (m *modelFlags) setField(text string) error {
	name, value, _ := strings.Cut(text, "=")
	var decoded any
	if name == "" || json.Unmarshal([]byte(value), &decoded) != nil {
		return errors.New(`give a name and a JSON value, such as temperature=0 or reasoning_effort='"low"'`)
	}
	if m.fields == nil {
		m.fields = map[string]any{}
	}
	m.fields[name] = decoded
	return nil
}

func (m *modelFlags) isUsed() bool { return m.name != "" }

func (m *modelFlags) check() error {
	switch {
	case m.isUsed() != (m.url != ""):
		return cli.UsageError("give both --model and --model-url")
	case !m.isUsed() && (m.cascades || m.isSmall || m.cache != "" || m.fields != nil):
		return cli.UsageError("--cascade and the other flags of a model need --model and --model-url")
	case m.timeout <= 0:
		return cli.UsageError("--model-timeout must be positive, such as 30s")
	default:
		return nil
	}
}

// patience is the longest that a turn may spend on the model.
func (m *modelFlags) patience() time.Duration {
	if !m.isUsed() {
		return 0
	}
	return m.timeout
}

func (m *modelFlags) open() (nlu.FrontEnd, error) {
	server, err := openai.New(openai.Options{BaseURL: m.url, Model: m.name, APIKey: os.Getenv(modelKeyVariable), Fields: m.fields})
	if err != nil {
		return nil, cli.UsageError("--model-url takes an http or https URL with no user or query; give the key as $" + modelKeyVariable)
	}
	var model llm.Model = server
	if m.cache != "" {
		model, err = newCachedModel(model, m.cache, []any{m.url, m.name, m.fields})
		if err != nil {
			return nil, fmt.Errorf("--model-cache: %w", err)
		}
	}
	options := llm.Options{Timeout: m.timeout, Talk: true, Small: m.isSmall}
	return countedFrontEnd{llm.New(countedModel{model, &m.usage}, options), &m.usage}, nil
}
