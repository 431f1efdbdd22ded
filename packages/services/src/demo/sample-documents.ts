/** Two editions of one policy, and an interview for a newsletter. The college and everyone in them are invented. */
export const SAMPLE_DOCUMENTS = {
  earlierPolicy: {
    title: "模拟学院教学管理办法（2019年版，模拟）",
    text: `本文件为模拟内容，不对应任何真实院校。

# 第一章 总则

第一条 为规范教学工作，依据《中华人民共和国职业教育法》和教育部有关规定，制定本办法。
第二条 学院坚持立德树人、以就业为导向，推行工学结合，培养生产一线需要的技术人才。
第三条 教务处负责全院教学管理，各系负责本系的日常教学。

# 第二章 教学运行

第四条 学院实行学年制和考勤制度。学生应当在三年内修完高等数学、大学英语和专业课程。
第五条 教师应当按照教学大纲编写纸质教案，选用统编教材。纸质教案于每学期第一周交教务处存档。
第六条 教师可以使用多媒体课件辅助讲授。使用多媒体教室和投影仪，应当提前三天登记。
第七条 各系通过校企合作安排顶岗实习。顶岗实习期间同样执行考勤制度。

# 第三章 条件保障

第八条 学院每年安排教学经费，用于购置图书资料和实训设备，维护多媒体教室。
第九条 各系应当充实专任教师，并从企业聘请兼职教师。教学经费不得挪作他用。

# 第四章 检查与考核

第十条 教务处每学期组织期中教学检查，抽查纸质教案和教学大纲的执行情况。
第十一条 学院实行听课制度。期中教学检查和学生评教的结果，作为年度考核的依据。
第十二条 本办法自2019年9月1日起施行。`,
  },
  laterPolicy: {
    title: "模拟学院教学管理办法（2025年版，模拟）",
    text: `本文件为模拟内容，不对应任何真实院校。

# 第一章 总则

第一条 为提高教学质量，依据《中华人民共和国职业教育法》和教育部有关规定，制定本办法。
第二条 学院坚持立德树人、德技并修，深化产教融合，弘扬工匠精神，服务学生的终身学习。
第三条 教务处负责全院教学管理，教师发展中心负责提升教师的数字素养。

# 第二章 教学运行

第四条 学院实行学分制，建立学分银行。学生可以在五年内修完高等数学、人工智能基础和专业课程。
第五条 教师应当按照专业教学标准设计课程，在智慧教学平台上发布教案和数字教材。
第六条 危险性高的实训项目，应当先用虚拟仿真软件练习，再进入实训基地操作。

# 第三章 产教融合

第七条 各系通过校企合作推行现代学徒制。校企合作的协议应当载明企业导师的职责。
第八条 学院以产教融合为原则，通过校企合作共建实训基地，通过校企合作开发数字教材。
第九条 校企合作成效显著的系，优先获得专项资金。校企合作的情况每年向社会公开。

# 第四章 条件保障

第十条 学院每年安排教学经费和专项资金，用于更新实训设备，建设教学资源库和智慧教学平台。
第十一条 各系应当培养双师型教师，并从企业聘请兼职教师。
第十二条 使用生成式人工智能和学习分析系统，应当遵守数据安全管理制度。

# 第五章 评价与改进

第十三条 学院建立教学诊断与改进机制，综合运用同行评议、学生评教和第三方评价。
第十四条 学院实行听课制度。同行评议的意见应当在两周内反馈给教师本人。
第十五条 本办法自2025年9月1日起施行。`,
  },
  interview: {
    title: "Staff newsletter: a lecturer on workshop teaching (simulated)",
    text: `This interview is simulated. The college and the speakers are invented.

# How the course is taught

Interviewer: What has changed since you came to Simulated College?

Lecturer: I moved here from Sheffield six years ago, and I teach Electrical Installation and Engineering \
Mathematics. Most of my students are 17 years old when they start. Everything sits in Moodle now, and on Mondays we \
open with a quiz in Kahoot. Since last autumn they practise on a circuit simulator before they touch the workshop \
equipment.

# What helps and what gets in the way

Interviewer: What support have you had?

Lecturer: The Department for Education gave us a capital grant in 2023, which paid for laptops and a second \
workshop. What we lack is technicians. The college believes in lifelong learning and equal opportunity, and the \
bursaries do help, but the attendance policy takes no account of students who work nights.

Interviewer: How do you know whether it is working?

Lecturer: Peer observation tells me more than the external inspection does. We check our marking against the \
apprenticeship standard every term, and an employer panel reviews the projects in June. I would like the assessment \
regulations to say something about ChatGPT.`,
  },
};
