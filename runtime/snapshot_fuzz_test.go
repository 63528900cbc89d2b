package runtime_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/dstgen/dstgen/generated/clinic"
	"github.com/dstgen/dstgen/generated/clinic/appointment"
	"github.com/dstgen/dstgen/generated/clinic/caller"
	"github.com/dstgen/dstgen/generated/clinic/pharmacy"
	"github.com/dstgen/dstgen/internal/wire/snapshot"
	"github.com/dstgen/dstgen/normalizers"
	"github.com/dstgen/dstgen/runtime"
)

func FuzzRestore(f *testing.F) {
	everyType, data := format1(f)
	seeds := [][]byte{data, snapshotOf(), snapshotOf(ofLaterKind, withLaterStatus, withLaterFlag, ofNoService)}
	for _, seed := range append(seeds, recoverySnapshots(f)...) {
		body, err := snapshot.Unseal(seed)
		require.NoError(f, err)
		f.Add(body)
	}
	f.Fuzz(func(t *testing.T, body []byte) {
		for _, schema := range []*runtime.Schema{everyType, clinic.Schema()} {
			checkCraftedSnapshot(t, schema, snapshot.Seal(slices.Clone(body), 0))
		}
	})
}

// recoverySnapshots returns those after each turn of a conversation that has every record of recovery.
func recoverySnapshots(tb testing.TB) (snapshots [][]byte) {
	var s clinic.State
	eight, nine := normalizers.NewTime(8, 0), normalizers.NewTime(9, 0)
	ambiguous, _ := appointment.Time.InformText("eight", normalizers.Options{}, 1)
	for _, hyps := range [][]clinic.Hypothesis{
		{appointment.Book.Start(1), appointment.Clinician.Inform(appointment.ClinicianNurse, 0.1)},
		{caller.PatientNumber.Inform("123456", 1), caller.DateOfBirth.Inform(normalizers.NewDate(1980, 5, 1), 1)},
		{clinic.Help(1)},
		{appointment.Time.Inform(eight, 1), appointment.Services.Inform(appointment.ServicesVaccination, 1)},
		{appointment.Cancel.Start(1), appointment.Time.Inform(nine, 1), pharmacy.Refill.Start(1)},
		{appointment.FindTimes.Start(1), ambiguous},
		{},
	} {
		require.NoError(tb, s.Update(hyps...))
		snapshots = append(snapshots, s.Dynamic().AppendSnapshot(nil, nil))
		for step := range s.Steps() {
			if step.Kind == runtime.StepCall {
				require.NoError(tb, s.Dynamic().Say(step.Intent.Succeeded()))
			}
		}
	}
	require.NoError(tb, s.Say(appointment.Time.Offer(eight), appointment.Time.Offer(nine)))
	return append(snapshots, s.Dynamic().AppendSnapshot(nil, nil))
}

// checkCraftedSnapshot checks that whatever opens saves as it is, and is able to go on.
func checkCraftedSnapshot(t *testing.T, schema *runtime.Schema, data []byte) {
	s := runtime.NewState(schema)
	kept, err := s.Restore(data)
	if err != nil {
		require.Regexp(t, "^corrupt snapshot|^snapshot from a newer release", err.Error())
		return
	}
	again := runtime.NewState(schema)
	_, err = again.Restore(s.AppendSnapshot(nil, kept))
	require.NoError(t, err)
	require.Equal(t, s.String(), again.String())
	for _, hyps := range [][]runtime.Hypothesis{{schema.Yes(1), schema.Select(1)}, {schema.Choose(-1, 1)}, {schema.Intents()[0].Start(1)}} {
		if s.Turn() >= snapshot.MaxTurn {
			return
		}
		steps := 0
		for step := range s.Steps() {
			steps++
			require.Less(t, steps, 100, "the steps don't end")
			if step.Kind == runtime.StepCall {
				require.NoError(t, s.Say(step.Intent.Succeeded()))
			}
		}
		require.NoError(t, s.Update(hyps...))
		_, err = again.Restore(s.AppendSnapshot(nil, kept))
		require.NoError(t, err)
	}
}
