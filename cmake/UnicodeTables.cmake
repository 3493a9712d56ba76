# Writes the rows of the tables in src/model/unicode.cpp from Unicode's database. ICU would serve
# natively but not in WebAssembly, and every build must take the same names for one player.
find_file(KFACTOR_UNICODE_DATA UnicodeData.txt REQUIRED
          PATHS /usr/share/unicode /usr/share/unicode/ucd NO_CMAKE_FIND_ROOT_PATH
          DOC "UnicodeData.txt, as in Debian's package unicode-data")

# A row for each line that `pattern` matches, whose first group is the character.
function(kfactor_unicode_table name pattern replacement)
  file(STRINGS ${KFACTOR_UNICODE_DATA} lines REGEX "${pattern}")
  set(rows "")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "${pattern}" "{0x\\1, ${replacement}},\n" row "${line}")
    string(APPEND rows "${row}")
  endforeach()
  file(CONFIGURE OUTPUT unicode/${name}.inc CONTENT "${rows}")
endfunction()

# A line has the code, the name and the category first, and upper, lower and title case last.
kfactor_unicode_table(upper_case "^([0-9A-F]+);.*;([0-9A-F]+);[^;]*;[^;]*$" "0x\\2")
kfactor_unicode_table(lower_case "^([0-9A-F]+);.*;([0-9A-F]+);[^;]*$" "0x\\2")
kfactor_unicode_table(spaces "^([0-9A-F]+);[^;]*;Zs;.*" "0x20")
kfactor_unicode_table(invisibles "^([0-9A-F]+);[^;]*;Cf;.*" "0")
