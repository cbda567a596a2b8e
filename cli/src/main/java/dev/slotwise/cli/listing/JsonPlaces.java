package dev.slotwise.cli.listing;

import com.google.gson.stream.JsonWriter;
import dev.slotwise.cli.terminal.Terminal;
import dev.slotwise.convert.source.JavaPrinter;
import dev.slotwise.inspect.find.Match;
import dev.slotwise.inspect.find.Place;
import dev.slotwise.inspect.find.Places;
import dev.slotwise.schema.Slot;
import java.io.IOException;
import java.util.Optional;

/** Prints the places that hold some values as a JSON object, a place to a line. */
public final class JsonPlaces {
  private JsonPlaces() {}

  public static void print(Places places, Terminal terminal) {
    JsonOutput out = new JsonOutput(terminal.out());
    out.write(
        json -> json.beginObject().name("count").value(places.count()).name("places").beginArray());
    for (Place place : places.best()) {
      out.onOneLine(
          JsonWriter::beginObject,
          json -> {
            json.name("offset").value(place.offset());
            place.match(JsonPlaces::named, JsonPlaces::unnamed, JsonPlaces::taken).on(json);
            json.endObject();
          });
    }
    out.write(json -> json.endArray().endObject());
    terminal.println("");
  }

  private static JsonOutput.Step named(Place.Named place) {
    return json -> {
      json.name("kind").value("slot").name("path").value(place.node().path().toString());
      json.name("size").value(place.node().size()).name("type").value(place.node().typeName());
    };
  }

  private static JsonOutput.Step unnamed(Place.Unnamed place) {
    return json -> {
      json.name("kind").value("unnamed").name("path").value(place.record().path().toString());
      json.name("layout").value(place.record().layout().name().toString());
      json.name("readings").beginArray();
      for (Match reading : place.readings()) {
        Slot slot = place.slotOf(reading);
        beginReading(reading, json);
        json.name("offsetInLayout").value(slot.span().offset());
        json.name("declaration").value(JavaPrinter.print(slot));
        Optional<String> alphabet = TextPlaces.alphabetOf(slot);
        if (alphabet.isPresent()) {
          json.name("alphabet").value(alphabet.get());
        }
        json.endObject();
      }
      json.endArray();
    };
  }

  private static JsonOutput.Step taken(Place.Taken place) {
    return json -> {
      json.name("kind").value(place.holder().isPresent() ? "taken" : "outside");
      if (place.holder().isPresent()) {
        json.name("path").value(place.holder().get().path().toString());
      }
      json.name("readings").beginArray();
      for (Match reading : place.reading().readings()) {
        beginReading(reading, json);
        json.endObject();
      }
      json.endArray();
    };
  }

  private static void beginReading(Match reading, JsonWriter json) throws IOException {
    json.beginObject().name("offset").value(reading.offset());
    json.name("size").value(reading.slot().span().size()).name("reading").value(reading.reading());
    json.name("bits").value(Math.round(reading.bits() * 10) / 10.0);
  }
}
