package dev.slotwise.formats.wav;

import static dev.slotwise.Endian.LITTLE_ENDIAN;

import dev.slotwise.Code;
import dev.slotwise.Layout;
import dev.slotwise.Overlay;
import dev.slotwise.Slot;
import dev.slotwise.Unsigned;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;

/** The end of {@code WAVEFORMATEXTENSIBLE}, which is for more than 16 bits or two channels. */
@Layout(size = 22, order = LITTLE_ENDIAN)
@Unsigned
public interface Extension {
  /** How many of a sample's highest bits carry sound. */
  @Slot(offset = 0, size = 2)
  int validBits();

  /** Where the channels are played, in this order. */
  @Slot(offset = 2, size = 4)
  Set<Speaker> speakers();

  /** How a sample is stored. */
  @Slot(offset = 6, size = 16)
  UUID subformat();

  /** The same as a short code, with which the usual subformats start. */
  @Slot(offset = 6, size = 2)
  @Overlay
  Optional<SoundFormat.Encoding> encoding();

  /** The places of loudspeakers at the height of the ear. */
  enum Speaker {
    @Code(0x1)
    FRONT_LEFT,
    @Code(0x2)
    FRONT_RIGHT,
    @Code(0x4)
    FRONT_CENTRE,
    @Code(0x8)
    LOW_FREQUENCY,
    @Code(0x10)
    BACK_LEFT,
    @Code(0x20)
    BACK_RIGHT,
    @Code(0x40)
    FRONT_LEFT_OF_CENTRE,
    @Code(0x80)
    FRONT_RIGHT_OF_CENTRE,
    @Code(0x100)
    BACK_CENTRE,
    @Code(0x200)
    SIDE_LEFT,
    @Code(0x400)
    SIDE_RIGHT
  }
}
