package main

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/dstgen/dstgen/internal/cli"
)

var trackTravel = []string{"track", "--schema", "../../schemas/travel/travel.yaml"}

func TestTrackRefusesANullThatWouldMeanSomething(t *testing.T) {
	const nullConf = `user act 1: \"conf\" is null: give a number from 0 to 1`
	for keys, want := range map[string]string{
		`"user":[{"act":"affirm","conf":null}]`:                                  nullConf,
		`"user":[{"act":"affirm","conf":0.1,"CONF": null}]`:                      nullConf,
		`"user":[{"act":"inform","slot":"hotel-day","value":"fri","conf":null}]`: nullConf,
		`"user":[{"act":"intent","intent":"hotel-BookRoom","conf":null}]`:        nullConf,
		`"user":[{"act":"inform","slot":"hotel-name","value":null}]`:             `needs the key \"value\"`,
		`"user":[{"act":"dontcare","slot":null}]`:                                `needs the key \"slot\"`,
		`"user":[{"act":"refer","slot":"taxi-to","from":null}]`:                  `needs the key \"from\"`,
		`"user":[{"act":"cancel","intent":null}]`:                                `needs the key \"intent\"`,
		`"user":[{"act":null}]`:                                                  `needs the key \"act\"`,
		`"user":[null]`:                                                          `needs the key \"act\"`,
		`"user":[],"system":[null]`:                                              `needs the key \"act\"`,
		`"user":[],"system":[{"act":"offer","slot":"hotel-name","value":null}]`:  `needs the key \"value\"`,
		`"user":null`: `has no \"user\"`,
	} {
		out, _, code := dst(`{"id":"c",`+keys+`}`, trackTravel...)
		assert.Equal(t, cli.ExitFinding, code, keys)
		assert.Contains(t, out, want, keys)
	}
	out, _, _ := dst(`{"id":null,"user":[]}`, trackTravel...)
	assert.Contains(t, out, `has no \"id\"`)
}

func TestTrackReadsAHarmlessNullAsAbsent(t *testing.T) {
	for withNulls, without := range map[string]string{
		`"message_id":null,"system":null,"user":[]`:                                    `"user":[]`,
		`"user":[{"act":"select","slot":null,"value":null,"from":null,"intent":null}]`: `"user":[{"act":"select"}]`,
		`"user":[{"act":"request","slot":"hotel-phone","conf":null}]`:                  `"user":[{"act":"request","slot":"hotel-phone"}]`,
		`"user":[{"act":"goodbye","conf":null}]`:                                       `"user":[{"act":"goodbye"}]`,
		`"user":[],"system":[{"act":"request_more","value":null,"conf":null}]`:         `"user":[],"system":[{"act":"request_more"}]`,
	} {
		want, _, _ := dst(`{"id":"c",`+without+`}`, trackTravel...)
		got, _, code := dst(`{"id":"c",`+withNulls+`}`, trackTravel...)
		assert.Equal(t, cli.ExitOK, code, got)
		assert.Equal(t, want, got)
	}
}

func TestNormalizeAndNull(t *testing.T) {
	const settings = `"ref":null,"possible_values":null,"min":null,"max":null,"currency":null,"date_order":null,` +
		`"next_weekday":null,"prefer":null,"clock":null,"decimal_mark":null,"unit":null`
	for line, want := range map[string]string{
		`{"type":"int","text":"minus two",` + settings + `}`:      `{"value":"-2"}`,
		`{"type":null,"text":"two"}`:                              `give both`,
		`{"type":"text","text":null}`:                             `give both`,
		`{"type":"text","text":"a","possible_values":["a",null]}`: `is null: remove it`,
	} {
		out, _, _ := dst(line, "normalize")
		assert.Contains(t, out, want, line)
	}
}
