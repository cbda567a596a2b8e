/**
 * WAV sounds, after the RIFF specification of IBM and Microsoft. Start at {@link
 * dev.slotwise.formats.wav.Wav}.
 */
package dev.slotwise.formats.wav;
