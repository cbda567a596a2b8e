def layout = new File(basedir, 'src/main/java/example/road/Milestone.java')
layout.text = layout.text.replace('offset = 0, size = 2', 'offset = 0, size = 3')
return true
