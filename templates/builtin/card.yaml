templates:
  # Finds the part that each field plays from its name, and shows them all.
  card:
    size: poker
    background: "#fffbf3"
    draw:
      - use: tinted
        with:
          title_keys: [title, name, card_name, card_title, titre, nom, titel, titulo, título, nombre, nome, titolo, naam, nazwa, название, 名前]
          cost_keys: [cost, price, rank, coût, prix, kosten, preis, coste, costo, precio, custo]
          family_keys:
            [suit, suit_name, suit_title, type, card_type, kind, category, category_name, class, faction, faction_name, realm, element, tribe,
             deck, deck_name, group, group_name, typ, tipo, catégorie, couleur, farbe, palo]
          text_keys:
            [text, body, description, desc, effect, rules, rule, ability, abilities, card_text, rules_text, rule_text, effect_text, ability_text,
             texte, effet, texto, efecto, descripción, testo, beschreibung]
          flavor_keys: [flavor, flavour, flavor_text, flavour_text, quote]
          image_keys: [image, art, picture, illustration, bild, imagen]
          # The copies are left out, so that printing more of a card does not change it.
          # So is a value of spaces alone, which counts as a number.
          filled: ${rows(entries(game.fields), "value != '' and key != game.component.count_field and (type(value) != 'number' or slug(value) != '')")}
          plain: ${rows(filled, "type(value) in ['text', 'number']")}
          named_titles: ${rows(plain, "key in title_keys")}
          unclaimed: ${named_titles ? []:rows(plain, "key not in ['icon', 'color', 'value'] and not ('_id_' in join(['', key, ''], '_')) and key not in family_keys and key not in cost_keys and key not in text_keys and key not in image_keys")}
          titles: ${named_titles ? named_titles:rows(unclaimed, "type(value) == 'text' and len(value) <= 40 and not ('://' in value)")}
          heading: ${titles ? titles[0]:""}
          # A value stands in the corner only if every card's would fit there.
          worths: ${count(plain, "key == 'value'") ? distinct(game.component.id, "value"):[]}
          is_ranked: ${len(worths) <= 30 and count(worths, "len(it) > 3") == 0}
          named_costs: ${rows(plain, "key in cost_keys and len(value) <= 3")}
          costs: ${named_costs ? named_costs:rows(plain, "key == 'value' and is_ranked")}
          named_kins: ${rows(filled, "key in family_keys and type(value) != 'list' and len(value) <= 40")}
          kins: ${named_kins ? named_kins:rows(plain, "key == 'color' and not ('#' in value) and value not in game.colors")}
          images: ${rows(plain, "key in image_keys")}
          price: ${costs ? costs[0]:""}
          kin: ${kins ? kins[0]:""}
          picture: ${images ? images[0]:""}
          family: ${type(kin.value) == "map" ? ("title" in kin.value ? kin.value.title:("id" in kin.value ? kin.value.id:"")):kin.value}
          family_key: ${type(kin.value) == "map" and "id" in kin.value ? kin.value.id:family}
          families: ${kin ? distinct(game.component.id, kin.key):[]}
          rest: ${rows(filled, "key not in [heading.key, price.key, kin.key, picture.key, 'icon', 'id']")}
          finished_image: ${count(filled, "key != 'id'") == 1 ? picture.value:""}
          look: ${finished_image != "" ? "finished":"card-face"}

  card-face:
    draw:
      - with:
          prose: ${rows(rest, "type(value) == 'text' and key in text_keys")}
          asides: ${rows(rest, "type(value) == 'text' and key in flavor_keys")}
          others: ${rows(rest, "not (type(value) == 'text' and (key in text_keys or key in flavor_keys)) and not (key == 'color' and is_colored)")}
          notes: ${rows(others, "type(value) == 'text' and len(value) > 36")}
          figures: ${rows(others, "type(value) != 'text' or len(value) <= 36")}
          is_crowded: ${len(figures) > 12}
          stats: ${rows(figures, "not is_crowded and type(value) == 'number' and len(value) <= 6 and len(name) <= 14")}
          pairs: ${rows(figures, "is_crowded or type(value) != 'number' or len(value) > 6 or len(name) > 14")}
        column:
          - id: art
            height: '${is_crowded ? "11%":"21%"}'
            grow: 6
            stack:
              - use: scene
                with:
                  scene_key: ${heading ? heading.value:fields.id}
                  scene_icon: ${count(plain, "key == 'icon'") ? fields.icon:""}
                  scene_image: ${picture.value}
                  scene_padding: [3, 3, 3.6, "${price ? 13.5:3}"]
              - valign: bottom
                stack:
                  - {shape: "M0 3Q32-1.6 64 3V4H0z", view: [64, 3.6], height: 3.6, fill: "${paper}"}
                  - {shape: "M0 3Q32-1.6 64 3", view: [64, 3.6], height: 3.6, stroke: "${gold}", stroke-width: 0.8}
              - {use: card-pennant, if: price, box: [3.5, 0, 9, "${is_crowded ? 10:17}"]}
          - {text: "", grow: 0.3}
          - padding: [0.4, 4.5, 1.6, 4.5]
            gap: 1.2
            align: center
            column:
              - {id: title, text: "${heading.value}", font: serif, bold: true, font-size: 13.5, min-font-size: 8, line-height: 1.1, optional: true}
              - {text: "${upper(family)}", weight: black, font-size: "${heading ? 7:9}", min-font-size: 6, letter-spacing: 0.5, color: "${tint}", optional: true}
              - text: ${item.value}
                repeat: ${prose}
                align: ${len(item.value) > 110 ? "start":"center"}
                font-size: ${len(item.value) > 110 ? 9:10}
                min-font-size: 6.5
                optional: true
              - {text: "**${replace(item.name, '_', ' ')}:** ${item.value}", repeat: "${notes}", width: 100%, align: start, font-size: 7.5, min-font-size: 6, optional: true}
              - {use: card-stats, if: stats, width: 100%}
              - {use: card-pairs, if: pairs, width: 100%}
              - if: asides and not figures
                height: 3.2
                gap: 1.5
                valign: center
                row:
                  - {shape: rect, width: 9.5, height: 0.25, fill: "${mix(paper, tint, 0.45)}"}
                  - {icon: spark, width: 3.2, color: "${gold}"}
                  - {shape: rect, width: 9.5, height: 0.25, fill: "${mix(paper, tint, 0.45)}"}
              - {text: "${item.value}", repeat: "${asides}", italic: true, font-size: 8, min-font-size: 6, color: "${grey}", optional: true}
          - {text: "", grow: 0.5}
          - id: footer
            height: 7
            fill: ${tint}
            padding: [1, 4.5, 2.6, 4.5]
            gap: 2
            valign: center
            color: white
            bold: true
            font-size: 6.5
            min-font-size: 5
            row:
              - {text: "${game.title}", grow: 1, optional: true}
              - {text: "${item.value}", repeat: "${rows(plain, \"key == 'id'\")}", optional: true}
              - {icon: "${emblem}", if: family, width: 3, color: "${straw}"}

  card-pennant:
    draw:
      - {shape: "M0 0H9V17L4.5 14.8 0 17z", view: [9, 17], fill: "${tint}"}
      - {shape: "M0 0V17L4.5 14.8 9 17V0", view: [9, 17], stroke: "${paper}", stroke-width: 0.8, join: round}
      - {text: "${price.value}", box: [0.6, 2.6, 7.8, "${is_crowded ? 5:7}"], color: white, weight: black, font-size: 18, min-font-size: 7, align: center, valign: center, optional: true}
      - {icon: "${emblem}", if: not is_crowded, box: [2.5, 9.8, 4, 4], color: "${straw}"}

  # Numbers are read across the table, so each has a plate of its own.
  card-stats:
    draw:
      - wrap: true
        align: center
        gap: 1
        row:
          - repeat: ${stats}
            width: ${len(stats) == 4 or len(stats) > 6 ? 12.8:17.4}
            fill: ${pale}
            radius: 1.5
            padding: [0.9, 0.5, 0.7, 0.5]
            align: center
            line-height: 1.05
            optional: true
            column:
              - {text: "${item.value}", weight: black, font-size: 12, min-font-size: 7, color: "${tint}", optional: true}
              - {text: "${replace(item.name, '_', ' ')}", weight: medium, font-size: 6.5, min-font-size: 5, color: "${grey}", optional: true}

  # Each label keeps close to its value, and far from the next label.
  card-pairs:
    draw:
      - fill: ${pale}
        radius: 1.5
        padding: ['${is_crowded ? 0.8:1.1}', 0, '${is_crowded ? 0.8:1.1}', 2]
        wrap: true
        align: ${len(pairs) > 2 ? "start":"center"}
        row:
          - repeat: ${pairs}
            with:
              parts: ${type(item.value) == "map" ? values(entries(item.value), "value"):item.value}
              shown: ${type(parts) == "list" ? join(rows(parts, "type(it) in ['text', 'number']"), ", "):parts}
            padding: ['${is_crowded ? 0:0.2}', '${is_crowded ? 2:2.8}', '${is_crowded ? 0:0.2}', 0]
            gap: 0.8
            valign: center
            optional: true
            row:
              - {text: "${replace(item.name, '_', ' ')}", font-size: "${is_crowded ? 6:7}", min-font-size: 5.5, color: "${grey}"}
              - {text: "${shown}", font-size: "${is_crowded ? 6.5:8}", min-font-size: 6, weight: medium, color: "${tint}"}

  card-back:
    background: ${mix("white", deck_color, 0.09)}
    fields:
      deck_color: ${pick(["#40479b", "#ae3560", "#22705c", "#a9501c", "#1d6a96", "#7a3d94"], game.component.id)}
    draw:
      - {image: "builtin/art.svg#petals", fit: cover, color: '${mix("white", deck_color, 0.3)}', fill: "#f4b63f"}
      - {image: "builtin/art.svg#seal", box: [13.8%, 17.4%, 72.4%, 51.7%], color: "${deck_color}"}
      - box: [9.5%, 63.5%, 81%, 15.8%]
        stack:
          - {shape: "M0 0h51.5l-2.6 7 2.6 7H0l2.6-7z", view: [51.5, 14], fill: "#25234a", stroke: "#fffbf3", stroke-width: 0.8, join: round}
          - box: [7%, 8%, 86%, 84%]
            align: center
            valign: center
            gap: 0.4
            column:
              - {text: "${game.title}", font: serif, bold: true, font-size: 14, min-font-size: 6, line-height: 1.1, color: white, optional: true}
              - {text: "${upper(game.component.title)}", weight: black, font-size: 7, min-font-size: 4, letter-spacing: 0.5, color: "#f4b63f", optional: true}
