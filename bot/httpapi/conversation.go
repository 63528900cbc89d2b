package httpapi

import (
	"bytes"
	"net/http"

	"github.com/dstgen/dstgen/bot"
	"github.com/dstgen/dstgen/nlu"
)

func (s *server[S]) state(w http.ResponseWriter, r *http.Request, id string) error {
	c, err := s.bot.Load(r.Context(), id)
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, answerFor(c.Dynamic(), id, nlu.Result{}))
	return nil
}

func (s *server[S]) delete(w http.ResponseWriter, r *http.Request, id string) error {
	if err := s.bot.Delete(r.Context(), id); err != nil {
		return err
	}
	w.WriteHeader(http.StatusNoContent)
	return nil
}

func (s *server[S]) history(w http.ResponseWriter, r *http.Request, id string) error {
	c, err := s.bot.Load(r.Context(), id)
	if err != nil {
		return err
	}
	turns, err := c.History()
	if err != nil {
		return err
	}
	writeJSON(w, http.StatusOK, struct {
		ID    string     `json:"id"`
		Turns []bot.Turn `json:"turns"`
	}{id, append([]bot.Turn{}, turns...)})
	return nil
}

func (s *server[S]) recording(w http.ResponseWriter, r *http.Request, id string) error {
	c, err := s.bot.Load(r.Context(), id)
	if err != nil {
		return err
	}
	var lines bytes.Buffer
	if err := c.Export(&lines); err != nil {
		return err
	}
	setHeaders(w, "application/jsonl")
	_, _ = lines.WriteTo(w) // A client that has gone can't be told.
	return nil
}
