package dev.slotwise.caesar2.save;

import static dev.slotwise.caesar2.save.FactTables.SAVE_SIZE;
import static dev.slotwise.caesar2.save.FactTables.STATE;
import static dev.slotwise.caesar2.save.FactTables.STATE_SIZE;

import dev.slotwise.caesar2.save.FactTables.BitField;
import dev.slotwise.caesar2.save.FactTables.Field;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/** What the model should hold, worked out from the tables alone. */
final class ExpectedModel {
  static final String SAVE = "save_game";

  /** The entries that save their neighbours too, whose fields the model lifts into the state. */
  private static final Set<String> FLATTENED =
      Set.of("our_army_pair", "their_army_pair", "province_industries_block");

  /** The copies that a later entry overwrites on load, by file offset. */
  private static final Map<Integer, String> STALE_NAMES =
      Map.of(
          2, "zoom_level_stale",
          207_868, "conscription_rate_stale",
          207_972, "message_list_stale",
          208_088, "our_battle_army_stale",
          219_652, "industry_stale");

  /** Every number in a save, once for each way of reading it; an array counts once. */
  static final List<ExpectedValue> VALUES = valuesUnder(List.of(), SAVE);

  private ExpectedModel() {}

  static Stream<String> layouts() {
    Stream<String> records = FactTables.RECORD_FIELDS.stream().map(Field::record).distinct();
    return Stream.concat(Stream.of(SAVE, STATE), records.filter(name -> !FLATTENED.contains(name)));
  }

  /** The fields of a layout, gaps included. */
  static List<Field> fieldsOf(String layout) {
    return switch (layout) {
      case SAVE ->
          List.of(
              new Field(SAVE, 0, STATE_SIZE, "state", STATE, ""),
              new Field(SAVE, STATE_SIZE, SAVE_SIZE - STATE_SIZE, "history", "history", ""));
      case STATE ->
          FactTables.ENTRIES.stream()
              .flatMap(ExpectedModel::flatten)
              .map(ExpectedModel::markStale)
              .toList();
      default -> FactTables.fieldsOf(layout);
    };
  }

  static List<Field> slotsOf(String layout) {
    return fieldsOf(layout).stream().filter(field -> !field.isGap()).toList();
  }

  private static Stream<Field> flatten(Field entry) {
    if (!FLATTENED.contains(entry.type())) {
      return Stream.of(entry);
    }
    return FactTables.fieldsOf(entry.type()).stream()
        .map(field -> field.movedTo(STATE, entry.offset() + field.offset(), field.name()));
  }

  private static Field markStale(Field entry) {
    return entry.movedTo(
        STATE, entry.offset(), STALE_NAMES.getOrDefault(entry.offset(), entry.name()));
  }

  private static List<ExpectedValue> valuesUnder(List<Field> parents, String layout) {
    List<ExpectedValue> values = new ArrayList<>();
    for (Field field : slotsOf(layout)) {
      List<Field> path = Stream.concat(parents.stream(), Stream.of(field)).toList();
      values.addAll(
          field.isNumber() ? readingsOf(path, field) : valuesUnder(path, field.elementType()));
    }
    return values;
  }

  private static List<ExpectedValue> readingsOf(List<Field> path, Field field) {
    long whole = (1L << (Byte.SIZE * field.elementSize())) - 1;
    boolean signed = field.type().startsWith("i");
    List<ExpectedValue> readings = new ArrayList<>();
    readings.add(
        new ExpectedValue(
            path, field.name(), whole, signed, FactTables.codeSetIn(field.meaning())));
    for (BitField bits : FactTables.bitsOf(field)) {
      readings.add(
          new ExpectedValue(
              path, bits.name(), bits.mask(), false, FactTables.codeSetIn(bits.meaning())));
    }
    if (field.record().equals("city_cell") && field.name().equals("base_kind")) {
      readings.add(new ExpectedValue(path, "group", whole, signed, Optional.of("city_group")));
      readings.add(
          new ExpectedValue(path, "footprint", whole, signed, Optional.of("city_footprint")));
    }
    return readings;
  }
}
