package org.lexitally.probe;

import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import javax.xml.transform.OutputKeys;
import javax.xml.transform.Transformer;
import javax.xml.transform.TransformerFactory;
import javax.xml.transform.dom.DOMSource;
import javax.xml.transform.stream.StreamResult;

/** Gives the descriptions that KNIME shows for these factories, as one XML document. */
final class Descriptions {
    private Descriptions() {}

    static List<String> of(List<String> factories) throws Exception {
        Transformer copier = TransformerFactory.newInstance().newTransformer();
        copier.setOutputProperty(OutputKeys.OMIT_XML_DECLARATION, "yes");
        List<String> parts = new ArrayList<>(List.of("<nodes>"));
        for (String factory : factories) {
            var text = new StringWriter();
            copier.transform(new DOMSource(Canvas.factory(factory).getXMLDescription()), new StreamResult(text));
            parts.add(text.toString());
        }
        parts.add("</nodes>");
        return parts;
    }
}
