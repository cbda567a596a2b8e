def layout = new File(basedir, 'src/main/java/example/road/Milestone.java')
layout.text = layout.text.replace('How far it is.', 'In Roman miles.')
return true
